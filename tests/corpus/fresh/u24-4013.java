import java.util.Scanner;

class Solution
{
	static int[][] m;
	static int[] temp = new int[8];
	static int score;

	static void rotation(int n, int d) {
		for (int i = 0; i < 8; i++) {
			if (d == 1) temp[(i + 1) % 8] = m[n][i];
			else temp[i] = m[n][(i + 1) % 8];
		}
		m[n] = temp;
	}

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T = sc.nextInt();

		for (int test_case = 1; test_case <= T; test_case++)
		{
			int K = sc.nextInt();
			m = new int[4][8];
			for (int i = 0; i < 4; i++)
				for (int j = 0; j < 8; j++)
					m[i][j] = sc.nextInt();

			for (int k = 0; k < K; k++) {
				int n = sc.nextInt() - 1;
				int d = sc.nextInt();

				// 붙어있는 자석끼리 같은 그룹
				int[] group = new int[4];
				for (int i = 1; i < 4; i++) {
					if (m[i - 1][2] != m[i][6]) group[i] = group[i - 1];
					else group[i] = group[i - 1] + 1;
				}
//				System.out.println(java.util.Arrays.toString(group));

				for (int i = 0; i < 4; i++) {
					if (i == n) rotation(i, d);
					else if (group[i] == group[n]) rotation(i, -d);
				}
			}

			for (int i = 0; i < 4; i++) {
				score += m[i][0] * (int) Math.pow(2, i);
			}
			System.out.println("#" + test_case + " " + score);
		}
	}
}
