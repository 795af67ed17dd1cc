import java.io.*;
import java.util.*;

/*
 * [모의 SW 역량테스트] 특이한 자석
 * 아이디어 : 배열은 그대로 두고 빨간 화살표 위치만 관리
 */
public class Solution {
	static int[][] mag = new int[4][8];
	static int[] arrow = new int[4];

	static int nal(int m, int p) {
		return mag[m][(arrow[m] + p) % 8];
	}

	static void go(int m, int d, int from) {
		if (m > 0 && from != m - 1 && nal(m, 6) != nal(m - 1, 2)) go(m - 1, -d, m);
		if (m < 3 && from != m + 1 && nal(m, 2) != nal(m + 1, 6)) go(m + 1, -d, m);
		arrow[m] = (arrow[m] + d + 8) % 8;
	}

	public static void main(String[] args) throws IOException {
		// System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			for (int i = 0; i < 4; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) mag[i][j] = Integer.parseInt(st.nextToken());
			} // 입력 끝

			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				go(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()), -1);
				// System.out.println(Arrays.toString(arrow));
			}
			int res = 0;
			for (int i = 0; i < 4; i++) res += nal(i, 0) << i;
			sb.append("#").append(tc).append(" ").append(res).append("\n");
		}
		System.out.print(sb);
	}
}
