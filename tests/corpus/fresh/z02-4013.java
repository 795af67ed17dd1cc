import java.io.*;
import java.util.*;

public class Solution {
	static int K, score;
	static int[][] magnet;
	static boolean[] visited;

	public static void main(String[] args) throws IOException {
		//System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			magnet = new int[4][8];
			for (int i = 0; i < 4; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) {
					magnet[i][j] = Integer.parseInt(st.nextToken());
				}
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken()) - 1;
				int dir = Integer.parseInt(st.nextToken());
				visited = new boolean[4];
				dfs(no, dir);
			}

			for (int i = 0; i < 4; i++) {
				score += magnet[i][0] << i;
			}
			sb.append("#").append(tc).append(" ").append(score).append("\n");
		}
		System.out.print(sb);
	}

	static void dfs(int no, int dir) {
		visited[no] = true;
		if (no > 0 && !visited[no - 1] && magnet[no][6] != magnet[no - 1][2]) dfs(no - 1, -dir);
		if (no < 3 && !visited[no + 1] && magnet[no][2] != magnet[no + 1][6]) dfs(no + 1, -dir);

		int[] next = new int[8];
		for (int i = 0; i < 8; i++) {
			next[(i + dir + 8) % 8] = magnet[no][i];
		}
		magnet[no] = next;
	}
}
