import java.util.Scanner;

// SWEA 4013 특이한 자석
public class Solution {
	static int[][] jasuk;
	static boolean[] visited;
	static int K, ans;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			K = sc.nextInt();
			jasuk = new int[4][8];
			visited = new boolean[4];
			for (int i = 0; i < 4; i++) {
				for (int j = 0; j < 8; j++) {
					jasuk[i][j] = sc.nextInt();
				}
			} // 입력 끝

			for (int i = 0; i < K; i++) {
				int num = sc.nextInt() - 1;
				int dir = sc.nextInt();
				dfs(num, dir);
			}

			for (int i = 0; i < 4; i++) {
				if (jasuk[i][0] == 1)
					ans += Math.pow(2, i);
			}
			System.out.println("#" + tc + " " + ans);
		} // tc
	}

	private static void dfs(int num, int dir) {
		visited[num] = true;
		if (num > 0 && !visited[num - 1] && jasuk[num][6] != jasuk[num - 1][2])
			dfs(num - 1, -dir);
		if (num < 3 && !visited[num + 1] && jasuk[num][2] != jasuk[num + 1][6])
			dfs(num + 1, -dir);

		if (dir == 1) { // 시계
			int temp = jasuk[num][7];
			for (int i = 1; i < 8; i++) {
				jasuk[num][i] = jasuk[num][i - 1];
			}
			jasuk[num][0] = temp;
		} else { // 반시계
			int temp = jasuk[num][0];
			for (int i = 0; i < 7; i++) {
				jasuk[num][i] = jasuk[num][i + 1];
			}
			jasuk[num][7] = temp;
		}
	}
}
