import java.io.*;
import java.util.*;

public class Solution {
	static int[][] map;
	static int[] temp = new int[8];
	static boolean[] v;
	static int[] dirs;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 0; tc < T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			map = new int[4][8];
			for (int i = 0; i < 4; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) map[i][j] = Integer.parseInt(st.nextToken());
			} // 입력 끝
			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int n = Integer.parseInt(st.nextToken()) - 1;
				int d = Integer.parseInt(st.nextToken());
				v = new boolean[4];
				dirs = new int[4];
				dfs(n, d);
				for (int j = 0; j < 4; j++) {
					if (v[j]) rotate(j);
				}
			}
			int ans = map[0][0] + map[1][0] * 2 + map[2][0] * 4 + map[3][0] * 8;
			sb.append("#").append(tc).append(" ").append(ans).append("\n");
		}
		System.out.print(sb);
	}

	static void dfs(int n, int d) {
		v[n] = true;
		dirs[n] = d;
		if (n != 0 && !v[n - 1] && map[n][6] != map[n - 1][2]) dfs(n - 1, -d);
		if (n != 3 && !v[n + 1] && map[n][2] != map[n + 1][6]) dfs(n + 1, -d);
	}

	static void rotate(int n) {
		for (int i = 0; i < 8; i++) {
			temp[(i + dirs[n] + 8) % 8] = map[n][i];
		}
		map[n] = temp;
	}
}
