import java.io.*;
import java.util.*;

/**
 * SWEA 4013 특이한 자석
 * 1. 맞닿은 날 비교 2. 재귀로 전파 3. 돌아오면서 회전
 */
public class Solution {
	static int K, ans;
	static List<Integer>[] magnet;

	public static void main(String[] args) throws Exception {
		// System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			magnet = new List[4];
			for (int i = 0; i < 4; i++) {
				magnet[i] = new LinkedList<>();
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) magnet[i].add(Integer.parseInt(st.nextToken()));
			} // 입력 끝

			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				go(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()), 0);
			}
			for (int i = 0; i < 4; i++) {
				ans += magnet[i].get(0) * (1 << i);
			}
			sb.append("#").append(tc).append(" ").append(ans).append("\n");
		} // end of tc
		System.out.print(sb);
	} // end of main

	static void go(int n, int d, int side) {
		if (side <= 0 && n > 0 && magnet[n].get(6) != magnet[n - 1].get(2)) go(n - 1, -d, -1);
		if (side >= 0 && n < 3 && magnet[n].get(2) != magnet[n + 1].get(6)) go(n + 1, -d, 1);
		Collections.rotate(magnet[n], d);
	}
}
