import java.io.*;
import java.util.*;

public class Solution {
	static int T, K, res;
	static List<Integer>[] magnet;
	static boolean[] visited;

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/input_4013.txt"));
		Scanner sc = new Scanner(System.in);
		T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			K = sc.nextInt();
			magnet = new ArrayList[4];
			visited = new boolean[4];
			for (int i = 0; i < 4; i++) {
				magnet[i] = new ArrayList<>();
				for (int j = 0; j < 8; j++) magnet[i].add(sc.nextInt());
			} // 입력 끝

			for (int i = 0; i < K; i++) {
				dfs(sc.nextInt() - 1, sc.nextInt());
			}

			double score = 0;
			for (int i = 0; i < 4; i++) score += magnet[i].get(0) * Math.pow(2, i);
			System.out.println("#" + tc + " " + score);
		} // end of tc
	}

	private static void dfs(int n, int d) {
		visited[n] = true;
		if (n != 0 && !visited[n - 1] && magnet[n].get(6) != magnet[n - 1].get(2)) dfs(n - 1, -d);
		if (n != 3 && !visited[n + 1] && magnet[n].get(2) != magnet[n + 1].get(6)) dfs(n + 1, -d);
		if (d == 1) magnet[n].add(0, magnet[n].remove(7));
		else magnet[n].add(magnet[n].remove(0));
	}
}
