import java.util.Scanner;

public class Solution {

	static class Magnet {
		int[] ns = new int[8];
		int head;
		Magnet prev, next;

		int at(int k) {
			return ns[(head + k) % 8];
		}

		// flag 0:시작 1:왼쪽으로 2:오른쪽으로
		void roll(int d, int flag) {
			if (flag != 2 && prev != null && prev.at(2) != at(6))
				prev.roll(-d, 1);
			head = d == 1 ? (head + 7) % 8 : (head + 1) % 8;
			if (flag != 1 && next != null && next.at(6) != at(2))
				next.roll(-d, 2);
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int t = 1; t <= T; t++) {
			int K = sc.nextInt();
			Magnet[] m = new Magnet[4];
			for (int i = 0; i < 4; i++) {
				m[i] = new Magnet();
				for (int j = 0; j < 8; j++) m[i].ns[j] = sc.nextInt();
				if (i != 0) { // 연결
					m[i].prev = m[i - 1];
					m[i - 1].next = m[i];
				}
			}
			while (K-- > 0) {
				m[sc.nextInt() - 1].roll(sc.nextInt(), 0);
			}
			System.out.println("#" + t + " " + m[0].at(0) + m[1].at(0) * 2 + m[2].at(0) * 4 + m[3].at(0) * 8);
		}
	}
}
