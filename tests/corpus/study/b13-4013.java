import java.io.*;
import java.util.*;

public class Solution {
	static int T, K;
	static int[][] map;
	static boolean[] visited;
	static StringBuilder sb = new StringBuilder();

	public static void main(String[] args) throws Exception {
		System.setIn(new FileInputStream("res/input.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st;
		T = Integer.parseInt(br.readLine().trim());
		for (int t = 1; t <= T; t++) {
			K = Integer.parseInt(br.readLine().trim());
			map = new int[5][8];
			for (int r = 1; r <= 4; r++) {
				st = new StringTokenizer(br.readLine());
				for (int c = 0; c < 8; c++) map[r][c] = Integer.parseInt(st.nextToken());
			}
			for (int k = 0; k < K; k++) {
				st = new StringTokenizer(br.readLine());
				visited = new boolean[5];
				solve(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
			}
			int ans = 0;
			for (int r = 4; r >= 1; r--) ans = ans * 2 + map[r][0];
			sb.append("#").append(t).append(ans).append("\n");
		}
		System.out.print(sb);
	}

	// no : 자석번호, dir : 방향
	private static void solve(int no, int dir) {
		if (no > 1 && !visited[no - 1] && map[no][6] != map[no - 1][2]) {
			solve(no - 1, -dir);
		}
		if (no < 4 && !visited[no + 1] && map[no][2] != map[no + 1][6]) {
			solve(no + 1, -dir);
		}
		int[] copy = new int[8];
		for (int c = 0; c < 8; c++) {
			copy[c] = map[no][(c - dir + 8) % 8];
		}
		map[no] = copy;
	}
}
