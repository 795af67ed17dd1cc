import java.util.Scanner;

public class Main {
	static String[] w = new String[4];

	public static String spin(String s, int d) {
		String r = s;
		if (d == 1) {
			r = s.charAt(7) + s.substring(0, 7);
		} else if (d == -1) {
			r = s.substring(1, 7) + s.charAt(0);
		}
		return r;
	}

	public static int getScore() {
		int score = 0;
		if (w[0].charAt(0) == '1') score += 1;
		if (w[1].charAt(0) == '1') score += 2;
		if (w[2].charAt(0) == '1') score += 4;
		if (w[3].charAt(0) == '1') score += 8;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			w[i] = sc.nextLine();
		}
		int K = sc.nextInt();
		int count = 0;

		while (count < K) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			int[] m = { 0, 0, 0, 0 };

			if (n == 1) {
				m[0] = d;
				if (w[0].charAt(2) != w[1].charAt(6)) {
					m[1] = -d;
					if (w[1].charAt(2) != w[2].charAt(6)) {
						m[2] = d;
						if (w[2].charAt(2) != w[3].charAt(6)) {
							m[3] = -d;
						}
					}
				}
			} else if (n == 2) {
				m[1] = d;
				if (w[1].charAt(6) != w[0].charAt(2)) {
					m[0] = -d;
				}
				if (w[1].charAt(2) != w[2].charAt(6)) {
					m[2] = -d;
					if (w[2].charAt(2) != w[3].charAt(6)) {
						m[3] = d;
					}
				}
			} else if (n == 3) {
				m[2] = d;
				if (w[2].charAt(2) != w[3].charAt(6)) {
					m[3] = -d;
				}
				if (w[2].charAt(6) != w[1].charAt(2)) {
					m[1] = -d;
					if (w[1].charAt(2) != w[0].charAt(6)) {
						m[0] = d;
					}
				}
			} else {
				m[3] = d;
				// 여기부터 이어서
			}

			for (int i = 0; i < 4; i++) {
				w[i] = spin(w[i], m[i]);
			}
			count++;
		}
		System.out.println(getScore());
	}
}
