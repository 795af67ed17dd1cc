import java.util.Scanner;

// [모의 SW 역량테스트] 특이한 자석
class Solution {
	static int K, ans;
	static Magnet[] m;

	static class Magnet {
		int[] nal = new int[8];
		int top; // 빨간 화살표 위치

		int left() {
			return nal[(top + 6) % 8];
		}

		int right() {
			return nal[(top + 2) % 8];
		}

		void spin(int d) {
			top = (top + d + 8) % 8;
		}
	}

	public static void main(String args[]) throws Exception {
		// System.setIn(new FileInputStream("res/input.txt"));
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();

		for (int test_case = 1; test_case <= T; test_case++) {
			K = sc.nextInt();
			m = new Magnet[4];
			for (int i = 0; i < 4; i++) {
				m[i] = new Magnet();
				for (int j = 0; j < 8; j++)
					m[i].nal[j] = sc.nextInt();
			}
			for (int k = 0; k < K; k++) {
				int n = sc.nextInt() - 1;
				int[] d = new int[4];
				d[n] = sc.nextInt();
				for (int i = n + 1; i < 4; i++)
					if (m[i - 1].right() != m[i].left()) d[i] = -d[i - 1];
				for (int i = n - 1; i >= 0; i--)
					if (m[i].right() != m[i + 1].left()) d[i] = -d[i + 1];
				for (int i = 0; i < 4; i++)
					m[i].spin(d[i]);
			}
			for (int i = 0; i < 4; i++)
				ans += m[i].nal[m[i].top] * (int) Math.pow(2, i);
			System.out.println("#" + test_case + " " + ans);
		} // end of tc
	} // end of main
}
