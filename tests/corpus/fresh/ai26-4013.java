import java.util.*;

class Solution {
	static int[] m1, m2, m3, m4;

	static int[] read(Scanner sc) {
		int[] a = new int[8];
		for (int i = 0; i < 8; i++) a[i] = sc.nextInt();
		return a;
	}

	static void r(int[] a, int d) {
		if (d == 1) {
			int t = a[7];
			for (int i = 1; i < 8; i++) a[i] = a[i - 1];
			a[0] = t;
		} else {
			int t = a[0];
			for (int i = 1; i < 8; i++) a[i - 1] = a[i];
			a[7] = t;
		}
	}

	public static void main(String args[]) throws Exception {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int test_case = 1; test_case <= T; test_case++) {
			int K = sc.nextInt();
			m1 = read(sc); m2 = read(sc); m3 = read(sc); m4 = read(sc);
			for (int i = 0; i < K; i++) {
				int no = sc.nextInt(), d = sc.nextInt();
				boolean[] c = { m1[2] != m2[6], m2[2] != m3[6], m3[2] != m4[6] };
				System.out.println(Arrays.toString(c));
				if (no == 1) {
					r(m1, d);
					if (c[0]) r(m2, -d);
					if (c[0] && c[1]) r(m3, d);
					if (c[0] && c[1] && c[2]) r(m4, -d);
				} else if (no == 2) {
					r(m2, d);
					if (c[0]) r(m1, -d);
					if (c[1]) r(m3, -d);
					if (c[1] && c[2]) r(m4, d);
				} else if (no == 3) {
					r(m3, d);
					// 재귀로 바꾸자
				} else {
					r(m4, d);
				}
			}
			System.out.println("#" + test_case + " " + (m1[0] + 2 * m2[0] + 4 * m3[0] + 8 * m4[0]));
		}
	}

	static void recur(int idx, int d, boolean[] c) {
		if (idx < 1 || idx > 4) return;
	}
}
