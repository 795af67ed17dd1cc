import java.io.*;
import java.util.*;

// 모의 SW 역량테스트 특이한 자석 / 담당: 민재
public class Solution {
	static LinkedList<Integer>[] jasuk;
	static int answer;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			jasuk = new LinkedList[4];
			for (int i = 0; i < 4; i++) {
				jasuk[i] = new LinkedList<>();
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) jasuk[i].add(Integer.parseInt(st.nextToken()));
			}
			while (K-- > 0) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				dfs(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()), new boolean[4]);
			}
			// 빨간 화살표 위치
			for (int i = 0; i < 4; i++) answer += jasuk[i].peekFirst() << i;
			System.out.println("#" + tc + " " + answer);
		}
	}

	static void dfs(int x, int d, boolean[] v) {
		v[x] = true;
		if (x > 0 && !v[x - 1] && !jasuk[x].get(6).equals(jasuk[x - 1].get(2))) dfs(x - 1, -d, v);
		if (x < 3 && !v[x + 1] && !jasuk[x].get(2).equals(jasuk[x + 1].get(6))) dfs(x + 1, -d, v);
		if (d == 1) jasuk[x].addFirst(jasuk[x].pollLast());
		else jasuk[x].addLast(jasuk[x].pollFirst());
//		System.out.println(x + " " + jasuk[x]);
	}
}
