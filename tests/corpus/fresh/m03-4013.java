import java.io.*;
import java.util.*;

/**
 * SWEA 4013 특이한 자석
 * 메모리 :
 * 시간 :
 */
public class Solution {
	static ArrayList<Integer>[] jasuk = new ArrayList[4];
	static int K;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		StringTokenizer st;
		for (int i = 0; i < 4; i++) jasuk[i] = new ArrayList<>();

		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			for (int i = 0; i < 4; i++) {
				st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) jasuk[i].add(Integer.parseInt(st.nextToken()));
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				st = new StringTokenizer(br.readLine());
				go(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()), -1);
//				System.out.println(Arrays.toString(jasuk));
			}

			int res = 0;
			for (int i = 0; i < 4; i++) {
				if (jasuk[i].get(0) == 1) res += 2 ^ i;
			}
			sb.append("#").append(tc).append(res).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	// from : 나를 돌린 자석
	private static void go(int n, int d, int from) {
		if (n > 0 && from != n - 1 && !jasuk[n].get(6).equals(jasuk[n - 1].get(2))) go(n - 1, -d, n);
		if (n < 3 && from != n + 1 && !jasuk[n].get(2).equals(jasuk[n + 1].get(6))) go(n + 1, -d, n);
		Collections.rotate(jasuk[n], d);
	}
}
