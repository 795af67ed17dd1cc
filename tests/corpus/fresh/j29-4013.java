import java.util.Scanner;

public class Solution {
	static int[][] m;
	static int[] red; // 빨간 화살표 위치

	static int rightOf(int i) {
		return m[i][(red[i] + 2) % 8];
	}

	static int leftOf(int i) {
		return m[i][(red[i] - 2) % 8];
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int t = 1; t <= T; t++) {
			int K = sc.nextInt();
			m = new int[4][8];
			red = new int[4];
			for (int r = 0; r < 4; r++)
				for (int c = 0; c < 8; c++)
					m[r][c] = sc.nextInt();

			while (K-- > 0) {
				int n = sc.nextInt() - 1;
				int[] d = new int[4];
				d[n] = sc.nextInt();
				for (int i = n + 1; i < 4; i++)
					d[i] = rightOf(i - 1) == leftOf(i) ? 0 : -d[i - 1];
				for (int i = n - 1; i >= 0; i--)
					d[i] = rightOf(i) == leftOf(i + 1) ? 0 : -d[i + 1];
				// 시계방향이면 화살표는 한칸 앞으로
				for (int i = 0; i < 4; i++)
					red[i] = (red[i] - d[i] + 8) % 8;
			}
			int total = m[0][red[0]] + 2 * m[1][red[1]] + 4 * m[2][red[2]] + 8 * m[3][red[3]];
			System.out.printf("#%d %d\n", t, total);
		}
		sc.close();
	}
}
