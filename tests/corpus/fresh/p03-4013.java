import java.io.*;
import java.util.*;

// [모의 SW 역량테스트] 특이한 자석
public class Solution {
	static LinkedList<Integer>[] mag = new LinkedList[5];
	static boolean[] visited;
	static int K, ans;

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		StringTokenizer st;
		for (int i = 1; i <= 4; i++) mag[i] = new LinkedList<>();

		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			ans = 0;
			for (int i = 1; i <= 4; i++) {
				st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) {
					mag[i].add(Integer.parseInt(st.nextToken()));
				}
			} // 입력 끝

			for (int i = 0; i < K; i++) {
				st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken());
				int dir = Integer.parseInt(st.nextToken());
				visited = new boolean[5];
				dfs(no, dir);
//				System.out.println(Arrays.toString(mag));
			}

			for (int i = 1; i <= 4; i++) {
				ans += mag[i].get(0) << (i - 1);
			}
			sb.append("#").append(tc).append(" ").append(ans).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	private static void dfs(int no, int dir) {
		visited[no] = true;
		// 왼쪽 자석
		if (no > 1 && !visited[no - 1] && mag[no].get(6) != mag[no - 1].get(2)) dfs(no - 1, -dir);
		// 오른쪽 자석
		if (no < 4 && !visited[no + 1] && mag[no].get(2) != mag[no + 1].get(6)) dfs(no + 1, -dir);
		// 돌아오면서 회전
		if (dir == 1) mag[no].addFirst(mag[no].removeLast());
		else mag[no].addLast(mag[no].removeFirst());
	}
}
