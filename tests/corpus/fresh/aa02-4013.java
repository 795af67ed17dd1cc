import java.util.*;
import java.io.*;

public class Solution {
	static int[][] mag;
	static int K, ans;
	static boolean[] visited;
	static Queue<Cmd> q = new LinkedList<>();

	static class Cmd {
		int no, dir;

		Cmd(int no, int dir) {
			this.no = no;
			this.dir = dir;
		}
	}

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/sample_input.txt"));
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			K = sc.nextInt();
			mag = new int[5][8];
			for (int i = 1; i <= 4; i++) {
				for (int j = 0; j < 8; j++) {
					mag[i][j] = sc.nextInt();
				}
			}
			for (int i = 0; i < K; i++) {
				int a = sc.nextInt();
				int b = sc.nextInt();
				q.add(new Cmd(a, b));
			} // 입력 끝

			for (int i = 0; i < q.size(); i++) {
				Cmd c = q.poll();
				visited = new boolean[5];
				dfs(c.no, c.dir);
				// print();
			}
			ans = 0;
			if (mag[1][0] == 1) ans += 1;
			if (mag[2][0] == 1) ans += 2;
			if (mag[3][0] == 1) ans += 4;
			if (mag[4][0] == 1) ans += 8;
			System.out.println("#" + tc + "" + ans);
		}
	}

	static void dfs(int no, int dir) {
		visited[no] = true;
		// 왼쪽 자석
		if (no > 1 && !visited[no - 1] && mag[no][6] != mag[no - 1][2]) {
			dfs(no - 1, dir * -1);
		}
		// 오른쪽 자석
		if (no < 4 && !visited[no + 1] && mag[no][2] != mag[no + 1][6]) {
			dfs(no + 1, dir * -1);
		}
		int[] copy = mag[no].clone();
		if (dir == 1) {
			for (int i = 1; i < 8; i++) mag[no][i] = copy[i - 1];
			mag[no][0] = copy[7];
		} else {
			for (int i = 0; i < 7; i++) mag[no][i] = copy[i + 1];
			mag[no][7] = copy[0];
		}
	}

	static void print() {
		for (int i = 1; i <= 4; i++) System.out.println(Arrays.toString(mag[i]));
	}
}
