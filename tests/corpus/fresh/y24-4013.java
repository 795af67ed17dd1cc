import java.util.Arrays;
import java.util.Scanner;

// 0812 과제 특이한 자석
public class Solution {
	static int[][] map;
	static int[][] cmd;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int TC = sc.nextInt();
		for (int t = 1; t <= TC; t++) {
			int K = sc.nextInt();
			map = new int[4][8];
			cmd = new int[K][2];
			for (int r = 0; r < 4; r++)
				for (int c = 0; c < 8; c++)
					map[r][c] = sc.nextInt();
			for (int r = 0; r < K; r++) {
				cmd[r][0] = sc.nextInt() - 1;
				cmd[r][1] = sc.nextInt();
			}

			// 1. 자성 확인
			// 2. 회전
			// 3. 점수 계산
			for (int[] c : cmd) {
				int n = c[0];
				boolean l = false, r = false;
				if (n > 0 && map[n][6] != map[n - 1][2]) l = true;
				if (n < 3 && map[n][2] != map[n + 1][6]) r = true;

				rotate(n, c[1]);
				if (l) rotate(n - 1, -c[1]);
				if (r) rotate(n + 1, -c[1]);
				// TODO 재귀?
			}
			for (int[] row : map) System.out.println(Arrays.toString(row));
			System.out.printf("#%d %d\n", t, getScore());
		}
	}

	static void rotate(int n, int d) {
		int[] temp = map[n];
		for (int i = 0; i < 8; i++) {
			if (d == 1) map[n][i] = temp[(i + 7) % 8];
			else map[n][i] = temp[(i + 1) % 8];
		}
	}

	static int getScore() {
		// TODO Auto-generated method stub
		return 0;
	}
}
