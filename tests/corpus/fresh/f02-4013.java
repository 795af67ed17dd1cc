import java.util.Scanner;

public class Solution {
	static int[][] jasuk;
	static boolean[] v;
	static int ans;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			int K = sc.nextInt();
			jasuk = new int[4][8];
			for (int i = 0; i < 4; i++)
				for (int j = 0; j < 8; j++)
					jasuk[i][j] = sc.nextInt();
			for (int i = 0; i < K; i++) {
				v = new boolean[4];
				dfs(sc.nextInt() - 1, sc.nextInt());
			}
			for (int i = 0; i < 4; i++)
				ans += jasuk[i][0] << i;
			System.out.println("#" + tc + " " + ans);
		} // end of tc
	}

	static void dfs(int n, int d) {
		v[n] = true;
		if (n > 0 && !v[n - 1] && jasuk[n][6] != jasuk[n - 1][2]) dfs(n - 1, -d);
		if (n < 3 && !v[n + 1] && jasuk[n][2] != jasuk[n + 1][6]) dfs(n + 1, -d);
		if (d == 1) { // 시계
			int tmp = jasuk[n][7];
			for (int i = 1; i < 8; i++)
				jasuk[n][i] = jasuk[n][i - 1];
			jasuk[n][0] = tmp;
		} else { // 반시계
			int tmp = jasuk[n][0];
			for (int i = 0; i < 7; i++)
				jasuk[n][i] = jasuk[n][i + 1];
			jasuk[n][7] = tmp;
		}
	}
}
