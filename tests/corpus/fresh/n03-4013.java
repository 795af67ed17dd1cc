import java.util.Scanner;
import java.io.FileInputStream;

// [모의 SW 역량테스트] 특이한 자석
class Solution {
	static int[][] mag;
	static boolean[] visit;
	static int K, total;

	public static void main(String args[]) throws Exception {
		//System.setIn(new FileInputStream("res/input.txt"));
		Scanner sc = new Scanner(System.in);
		int T;
		T = sc.nextInt();

		for (int test_case = 1; test_case <= T; test_case++) {
			K = sc.nextInt();
			mag = new int[5][8];
			for (int i = 1; i <= 4; i++) {
				for (int j = 0; j < 8; j++) {
					mag[i][j] = sc.nextInt();
				}
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				int no = sc.nextInt();
				int dir = sc.nextInt();
				visit = new boolean[5];
				dfs(no, dir);
			}

			if (mag[1][0] == 1) total += 1;
			if (mag[2][0] == 1) total += 2;
			if (mag[3][0] == 1) total += 4;
			if (mag[4][0] == 1) total += 8;
			System.out.println("#" + test_case + " " + total);
		} // tc
	}

	private static void dfs(int no, int dir) {
		visit[no] = true;
		// 옆에꺼 먼저 보고 나는 마지막에 돈다
		if (no > 1 && !visit[no - 1] && mag[no][6] != mag[no - 1][2]) dfs(no - 1, -dir);
		if (no < 4 && !visit[no + 1] && mag[no][2] != mag[no + 1][6]) dfs(no + 1, -dir);

		if (dir == 1) {
			int tmp = mag[no][7];
			for (int i = 1; i < 8; i++) {
				mag[no][i] = mag[no][i - 1];
			}
			mag[no][0] = tmp;
		} else {
			int tmp = mag[no][0];
			for (int i = 0; i < 7; i++) {
				mag[no][i] = mag[no][i + 1];
			}
			mag[no][7] = tmp;
		}
	}
}
