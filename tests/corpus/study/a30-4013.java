import java.io.*;
import java.util.*;

public class Solution {
	static int K;
	static int[][] magnet, order;

	public static void main(String[] args) throws NumberFormatException, IOException {
//		System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = null;
		int T = Integer.parseInt(br.readLine());
		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine());
			magnet = new int[4][8];
			order = new int[K][2];
			for (int r = 0; r < 4; r++) {
				st = new StringTokenizer(br.readLine());
				for (int c = 0; c < 8; c++) magnet[r][c] = Integer.parseInt(st.nextToken());
			}
			for (int r = 0; r < K; r++) {
				st = new StringTokenizer(br.readLine());
				order[r][0] = Integer.parseInt(st.nextToken()) - 1; // 자석 번호
				order[r][1] = Integer.parseInt(st.nextToken()); // 방향
			}
//			for (int[] m : magnet) System.out.println(Arrays.toString(m));

			play(0);
			System.out.printf("#%d %d\n", tc, getScore());
		}
	}

	static void play(int cnt) {
		if (cnt == K) return;
		int num = order[cnt][0];
		int dir = order[cnt][1];
		// 양옆 비교

		// 회전

		play(cnt + 1);
	}

	static int getScore() {
		int s = 0;
		for (int i = 0; i < 4; i++) {
			s += magnet[i][0] == 1 ? 1 << i : 0;
		}
		return s;
	}
}
