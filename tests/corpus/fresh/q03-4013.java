import java.io.*;
import java.util.*;

/**
 * SWEA 4013 특이한 자석
 * 메모리 : kb  시간 : ms
 */
public class Solution {
	static int K, ans;
	static LinkedList<Integer>[] mag;
	static boolean[] visited;

	public static void main(String[] args) throws Exception {
		// System.setIn(new FileInputStream("res/sample_input.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			mag = new LinkedList[4];
			for (int i = 0; i < 4; i++) {
				mag[i] = new LinkedList<>();
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens())
					mag[i].add(Integer.parseInt(st.nextToken()));
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken()) - 1;
				int dir = Integer.parseInt(st.nextToken());
				visited = new boolean[4];
				dfs(no, dir);
//				System.out.println(Arrays.toString(mag));
			}
			// 점수 계산
			for (int i = 0; i < 4; i++) {
				ans += mag[i].peekFirst() * (int) Math.pow(2, i);
			}
			sb.append("#").append(tc).append(" ").append(ans).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	private static void dfs(int no, int dir) {
		visited[no] = true;
		if (no - 1 > 0 && !visited[no - 1] && mag[no].get(6) != mag[no - 1].get(2))
			dfs(no - 1, dir * -1);
		if (no + 1 < 4 && !visited[no + 1] && mag[no].get(2) != mag[no + 1].get(6))
			dfs(no + 1, dir * -1);

		if (dir == 1) { // 시계
			mag[no].addFirst(mag[no].pollLast());
		} else { // 반시계
			mag[no].addLast(mag[no].pollFirst());
		}
	}
}
