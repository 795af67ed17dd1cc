import java.io.*;
import java.util.*;

public class Solution {
	static int K, result;
	static LinkedList<Integer>[] mag;
	static int[] dx = { -1, 1 };

	public static void main(String[] args) throws Exception {
		// System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			mag = new LinkedList[4];
			for (int i = 0; i < 4; i++) {
				mag[i] = new LinkedList<>();
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) mag[i].add(Integer.parseInt(st.nextToken()));
			}
			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				bfs(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
			}
			for (int i = 0; i < 4; i++) result += mag[i].get(0) << i;
			sb.append("#").append(tc).append(" ").append(result).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	private static void bfs(int s, int d) {
		int[] dir = new int[4];
		Queue<Integer> q = new ArrayDeque<>();
		q.offer(s);
		dir[s] = d;
		while (!q.isEmpty()) {
			int cur = q.poll();
			for (int k = 0; k < 2; k++) {
				int nx = cur + dx[k];
				if (nx <= 0 || nx >= 4 || dir[nx] != 0) continue;
				int lo = Math.min(cur, nx);
				if (mag[lo].get(2).equals(mag[lo + 1].get(6))) continue; // 자성 같음
				dir[nx] = -dir[cur];
				q.offer(nx);
			}
		}
		for (int i = 0; i < 4; i++) {
			if (dir[i] == 1) mag[i].addFirst(mag[i].pollLast());
			else if (dir[i] == -1) mag[i].addLast(mag[i].pollFirst());
		}
	}
}
