import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/*
 * 4013 특이한 자석
 * 1. 입력
 * 2. 옆 자석 확인
 * 3. 회전
 * 4. 점수
 */
public class Solution {
	static int[][] map;
	static int K;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(in.readLine().trim());
		for (int t = 1; t <= T; t++) {
			map = new int[4][8];
			for (int r = 0; r < 4; r++) {
				StringTokenizer st = new StringTokenizer(in.readLine());
				for (int c = 0; c < 8; c++)
					map[r][c] = Integer.parseInt(st.nextToken());
			}
			K = Integer.parseInt(in.readLine().trim());

			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(in.readLine());
				int idx = Integer.parseInt(st.nextToken()) - 1;
				int d = Integer.parseInt(st.nextToken());
				boolean l = idx > 0 && map[idx][6] != map[idx - 1][2];
				boolean r = idx < 3 && map[idx][2] != map[idx + 1][6];
				rotate(idx, d);
				if (l) rotate(idx - 1, -d);
				if (r) rotate(idx + 1, -d);
			}
			int ans = map[0][0] + 2 * map[1][0] + 4 * map[2][0] + 8 * map[3][0];
			sb.append(ans).append("\n");
		}
		System.out.print(sb);
	}

	private static void rotate(int idx, int d) {
		switch (d) {
		case 1:
			int tmp = map[idx][7];
			for (int c = 7; c > 0; c--)
				map[idx][c] = map[idx][c - 1];
			map[idx][0] = tmp;
			break;
		case -1:
			break;
		}
	}
}
