import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

// 특이한 자석
public class Solution {
	static List<List<Integer>> list;
	static boolean[] v;
	static StringBuilder sb = new StringBuilder();

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int TC = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= TC; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			list = new ArrayList<>();
			for (int i = 0; i < 4; i++) {
				String s = br.readLine();
				list.add(new ArrayList<>());
				for (int j = 0; j < 8; j++) list.get(i).add(s.charAt(j) - '0');
			} // 입력 끝
			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				v = new boolean[4];
				dfs(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
			}
			int res = 0;
			for (int i = 0; i < 4; i++) if (list.get(i).get(0) == 1) res += 1 << i;
			sb.append(tc).append(" ").append(res).append("\n");
		} // tc
		System.out.print(sb);
	} // main

	private static void dfs(int n, int d) {
		v[n] = true;
		if (n + 1 < 4 && !v[n + 1] && list.get(n).get(2) != list.get(n + 1).get(6)) dfs(n + 1, -d);
		if (n - 1 >= 0 && !v[n - 1] && list.get(n).get(2) != list.get(n - 1).get(6)) dfs(n - 1, -d);
		Collections.rotate(list.get(n), d);
	}
}
