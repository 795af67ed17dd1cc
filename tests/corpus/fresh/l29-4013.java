import java.util.Scanner;

class Solution {
	static int[][] m;

	public static void main(String args[]) throws Exception {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int test_case = 1; test_case <= T; test_case++) {
			int K = sc.nextInt();
			m = new int[5][8];
			for (int r = 1; r < 5; r++)
				for (int c = 0; c < 8; c++)
					m[r][c] = sc.nextInt();

			for (int k = 0; k < K; k++) {
				int no = sc.nextInt();
				int d = sc.nextInt();
				boolean c12 = m[1][2] != m[2][6];
				boolean c23 = m[2][2] != m[3][6];
				boolean c34 = m[3][2] != m[4][6];
				r(no, d);
				// 4개뿐이라 그냥 경우 다 나눔
				switch (no) {
				case 1:
					if (c12) r(2, -d);
					if (c12 && c23) r(3, d);
					if (c12 && c23 && c34) r(4, -d);
					break;
				case 2:
					if (c12) r(1, -d);
					if (c23) r(3, -d);
					if (c23 && c34) r(4, d);
					break;
				case 3:
					if (c34) r(4, -d);
					if (c23) r(2, -d);
					if (c23 && c12) r(1, d);
				case 4:
					if (c34) r(3, -d);
					if (c34 && c23) r(2, d);
					if (c34 && c23 && c12) r(1, d);
					break;
				}
			}
			System.out.println("#" + test_case + " " + (m[1][0] + 2 * m[2][0] + 4 * m[3][0] + 8 * m[4][0]));
		}
	}

	static void r(int no, int d) {
		int[] old = m[no].clone();
		for (int c = 0; c < 8; c++) m[no][c] = old[(c - d + 8) % 8];
	}
}
