import java.util.*;
import java.io.*;

// 4013. [모의 SW 역량테스트] 특이한 자석
public class Solution {
	static int K, ans;
	static int[][] mag;
	static boolean[] visited;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			mag = new int[4][8];
			for (int i = 0; i < 4; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) mag[i][j] = Integer.parseInt(st.nextToken());
			}
			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				visited = new boolean[4];
				dfs(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
			}
			for (int i = 0; i < 4; i++) ans += mag[i][0] << i;
			System.out.println("#" + tc + " " + ans);
		}
	}

	static void dfs(int n, int d) {
		visited[n] = true;
		if (n > 0 && !visited[n - 1] && mag[n][6] != mag[n - 1][2]) dfs(n - 1, -d);
		if (n < 3 && !visited[n + 1] && mag[n][2] != mag[n + 1][6]) dfs(n + 1, -d);

		if (d == 1) { // 시계
			int tmp = mag[n][7];
			for (int i = 1; i < 8; i++) mag[n][i] = mag[n][i - 1];
			mag[n][0] = tmp;
		} else { // 반시계
			int tmp = mag[n][0];
			for (int i = 0; i < 7; i++) mag[n][i] = mag[n][i + 1];
			mag[n][7] = tmp;
		}
	}
}
