import java.io.*;
import java.util.*;

public class Solution {
	static int K, ans;
	static int[][] magnet;
	static boolean[] visited;

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		StringTokenizer st;
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			magnet = new int[5][8];
			visited = new boolean[5];
			for (int i = 1; i <= 4; i++) {
				st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) {
					magnet[i][j] = Integer.parseInt(st.nextToken());
				}
			} // 입력

			for (int i = 0; i < K; i++) {
				st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken());
				int dir = Integer.parseInt(st.nextToken());
				dfs(no, dir);
//				for (int[] m : magnet) System.out.println(Arrays.toString(m));
			}

			for (int i = 1; i <= 4; i++) {
				ans += magnet[i][0] << (i - 1);
			}
			sb.append("#").append(tc).append(" ").append(ans).append("\n");
		} // end of tc
		System.out.print(sb);
	} // end of main

	private static void dfs(int no, int dir) {
		visited[no] = true;
		if (no > 1 && !visited[no - 1] && magnet[no][6] != magnet[no - 1][2])
			dfs(no - 1, -dir);
		if (no < 4 && !visited[no + 1] && magnet[no][2] != magnet[no + 1][6])
			dfs(no + 1, -dir);

		if (dir == 1) {
			int tmp = magnet[no][7];
			for (int j = 7; j > 0; j--)
				magnet[no][j] = magnet[no][j - 1];
			magnet[no][0] = tmp;
		} else {
			int tmp = magnet[no][0];
			for (int j = 0; j < 7; j++)
				magnet[no][j] = magnet[no][j + 1];
			magnet[no][7] = tmp;
		}
	}
}
