import java.util.*;
import java.io.*;

public class Solution {
	static LinkedList<Integer>[] mag;
	static boolean[] used;
	static int K, total;

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			mag = new LinkedList[5];
			for (int i = 1; i <= 4; i++) {
				mag[i] = new LinkedList<>();
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) {
					mag[i].add(Integer.parseInt(st.nextToken()));
				}
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken());
				int d = Integer.parseInt(st.nextToken());
				used = new boolean[5];
				dfs(no, d);
			}

			for (int i = 1; i <= 4; i++) {
				if (mag[i].get(0) == 1)
					total += (int) Math.pow(2, i - 1);
			}
			sb.append("#").append(tc).append(" ").append(total).append("\n");
		} // end of tc
		System.out.print(sb);
	} // end of main

	private static void dfs(int no, int d) {
		used[no] = true;
		if (no > 1 && !used[no - 1] && mag[no].get(6) != mag[no - 1].get(2))
			dfs(no - 1, -d);
		if (no < 4 && !used[no + 1] && mag[no].get(2) != mag[no + 1].get(6))
			dfs(no + 1, -d);

		if (d == 1) mag[no].addFirst(mag[no].removeLast());
		else mag[no].addLast(mag[no].removeFirst());
	}
}
