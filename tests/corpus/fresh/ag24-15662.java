import java.util.*;

public class Main {
	static int T;
	static char[][] map;
	static int[] twelve;
	static boolean[] visited;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		T = sc.nextInt();
		map = new char[T][];
		twelve = new int[T];
		visited = new boolean[T];
		for (int i = 0; i < T; i++) map[i] = sc.next().toCharArray();
		int K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			dfs(sc.nextInt() - 1, sc.nextInt());
//			System.out.println(Arrays.toString(twelve));
		}
		int cnt = 0;
		for (char[] c : map) if (c[0] == '1') cnt++;
		System.out.println(cnt);
	}

	static char get(int n, int off) {
		return map[n][(twelve[n] + off) % 8];
	}

	// 끝까지 갔다가 돌아오면서 회전
	static void dfs(int n, int d) {
		visited[n] = true;
		if (n > 0 && get(n, 6) != get(n - 1, 2) && !visited[n - 1]) dfs(n - 1, -d);
		if (n < T - 1 && get(n, 2) != get(n + 1, 6) && !visited[n + 1]) dfs(n + 1, -d);
		twelve[n] = (twelve[n] - d) % 8;
	}
}
