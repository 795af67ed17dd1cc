import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Solution {
	static final int RIGHT = 2, LEFT = 6;
	static int[][] map;
	static int[] temp;
	static boolean[] link;
	static int T, K, result;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		T = Integer.parseInt(in.readLine().trim());
		for (int t = 1; t <= T; t++) {
			K = Integer.parseInt(in.readLine().trim());
			map = new int[4][8];
			temp = new int[8];
			result = 0;
			for (int r = 0; r < 4; r++) {
				StringTokenizer st = new StringTokenizer(in.readLine(), " ");
				for (int c = 0; c < 8; c++) {
					map[r][c] = Integer.parseInt(st.nextToken());
				}
			}
			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(in.readLine(), " ");
				int idx = Integer.parseInt(st.nextToken()) - 1;
				int dir = Integer.parseInt(st.nextToken());
				// 자성 다른지 체크
				link = new boolean[3];
				link[0] = map[0][RIGHT] != map[1][LEFT];
				link[1] = map[1][RIGHT] != map[2][LEFT];
				link[2] = map[2][RIGHT] != map[3][LEFT];

				spin(idx, dir);
				int d = dir;
				for (int i = idx; i < 3; i++) {
					if (!link[i]) break;
					d *= -1;
					spin(i + 1, d);
				}
				d = dir;
				for (int i = idx; i > 0; i--) {
					if (!link[i - 1]) break;
					d *= -1;
					spin(i - 1, d);
				}
			}
			for (int r = 0; r < 4; r++) {
				result += map[r][0] << r;
			}
			sb.append("#").append(t).append(" ").append(result).append("\n");
		}
		System.out.print(sb);
	} // end of main

	private static void spin(int idx, int dir) {
		if (dir == 1) {
			for (int i = 0; i < 8; i++) {
				temp[(i + 1) % 8] = map[idx][i];
			}
		} else {
			for (int i = 0; i < 8; i++) {
				temp[i] = map[idx][(i + 1) % 8];
			}
		}
		map[idx] = temp;
	}
} // end of class
