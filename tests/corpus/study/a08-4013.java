import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Solution {
	static List<Integer>[] list;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int TC = Integer.parseInt(in.readLine().trim());
		for (int t = 1; t <= TC; t++) {
			int K = Integer.parseInt(in.readLine().trim());
			list = new ArrayList[5];
			for (int i = 1; i < 5; i++) {
				list[i] = new ArrayList<>();
				StringTokenizer st = new StringTokenizer(in.readLine());
				while (st.hasMoreTokens()) list[i].add(Integer.parseInt(st.nextToken()));
			}
			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(in.readLine());
				solve(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()), 0);
			}
			int score = 0;
			for (int i = 4; i >= 1; i--) score = score * 2 + list[i].get(0);
			sb.append("#").append(t).append(" ").append(score).append("\n");
		}
		System.out.print(sb);
	}

	// from : 어디서 왔는지
	static void solve(int n, int d, int from) {
		if (n > 1 && from != n - 1 && list[n].get(6) != list[n - 1].get(2)) solve(n - 1, d * -1, n);
		if (n < 4 && from != n + 1 && list[n].get(2) != list[n + 1].get(6)) solve(n + 1, d * -1, n);

		if (d == 1) {
			int last = list[n].remove(7);
			list[n].add(0, last);
		} else {
			int first = list[n].get(0);
			list[n].remove(first);
			list[n].add(first);
		}
	}
}
