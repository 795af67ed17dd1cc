import java.util.Arrays;
import java.util.Scanner;

/*
 * 1. 입력받기
 * 2. 옆 자석이랑 극 비교
 * 3. 회전
 * 4. 점수계산
 */
public class Solution {
	static int[][] mg;
	static int[][] cmd;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			int K = sc.nextInt();
			mg = new int[4][8];
			cmd = new int[K][2];
			for (int i = 0; i < 4; i++)
				for (int j = 0; j < 8; j++)
					mg[i][j] = sc.nextInt();
			for (int i = 0; i < K; i++) {
				cmd[i][0] = sc.nextInt() - 1;
				cmd[i][1] = sc.nextInt();
			}
//			System.out.println(Arrays.deepToString(mg));
			for (int[] c : cmd)
				simulate(c[0], c[1]);
			System.out.printf("#%d %d\n", tc, calc());
		}
	}

	static void simulate(int n, int d) {
		int[] isTurn = new int[4];
		isTurn[n] = d;

	}

	static void clock(int n) {
		int t = mg[n][7];
		for (int i = 6; i >= 0; i--)
			mg[n][i + 1] = mg[n][i];
		mg[n][0] = t;
	}

	static void unclock(int n) {
		for (int i = 0; i < 7; i++)
			clock(n);
	}

	static int calc() {
		return 0;
	}
}
