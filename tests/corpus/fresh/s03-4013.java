import java.util.*;
import java.io.*;

public class Solution {
	static LinkedList<Integer>[] mag = new LinkedList[5];
	static boolean[] v;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int i = 1; i <= 4; i++) mag[i] = new LinkedList<>();

		for (int tc = 1; tc <= T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			// 자석 정보 입력
			for (int i = 1; i <= 4; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) mag[i].add(Integer.parseInt(st.nextToken()));
			}
			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				v = new boolean[5];
				dfs(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
			}
			int score = 0;
			for (int i = 1; i <= 4; i++) score += mag[i].get(0) << (i - 1);
			sb.append("#" + tc + " " + score + "\n");
		}
		System.out.print(sb);
	}

	static void dfs(int n, int d) {
		v[n] = true;
		if (n > 1 && !v[n - 1] && mag[n].get(6) != mag[n - 1].get(2)) dfs(n - 1, -d);
		if (n < 4 && !v[n + 1] && mag[n].get(2) != mag[n + 1].get(6)) dfs(n + 1, -d);
		// 돌아오면서 회전
		if (d == 1) mag[n].addFirst(mag[n].pollLast());
		else mag[n].addLast(mag[n].pollFirst());
//		System.out.println(n + " " + mag[n]);
	}
}
