import java.io.*;
import java.util.*;

// 4013. [모의 SW 역량테스트] 특이한 자석
public class Solution {
	static LinkedList<Integer>[] jasuk = new LinkedList[4];
	static boolean[] v;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		StringTokenizer st;
		int T = Integer.parseInt(br.readLine().trim());
		for (int i = 0; i < 4; i++) jasuk[i] = new LinkedList<>();

		for (int tc = 1; tc <= T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			for (int i = 0; i < 4; i++) {
				st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) jasuk[i].add(Integer.parseInt(st.nextToken()));
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				st = new StringTokenizer(br.readLine());
				v = new boolean[4];
				go(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
			}
			int res = 0;
			for (int i = 0; i < 4; i++) res += jasuk[i].peekFirst() << i;
			sb.append("#").append(tc).append(" ").append(res).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	private static void go(int n, int d) {
		v[n] = true;
		if (n < 3 && !v[n + 1] && !jasuk[n].get(2).equals(jasuk[n + 1].get(6))) go(n + 1, -d);
		if (n > 0 && !v[n - 1] && !jasuk[n].get(6).equals(jasuk[n - 1].get(2))) go(n - 1, -d);
		// Collections.rotate(jasuk[n], d);
		if (d == 1) jasuk[n].addFirst(jasuk[n].pollLast());
		else jasuk[n].addLast(jasuk[n].pollFirst());
	}
}
