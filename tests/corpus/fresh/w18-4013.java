import java.io.*;
import java.util.*;

class Solution {
	static int[][] wheel;
	static int[] state;

	static class Order {
		int no, dir;

		Order(int no, int dir) {
			this.no = no;
			this.dir = dir;
		}
	}

	public static void main(String args[]) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());

		for (int t = 1; t <= T; t++) {
			int K = Integer.parseInt(br.readLine().trim());
			wheel = new int[4][8];
			for (int i = 0; i < 4; i++) {
				String line = br.readLine();
				for (int j = 0; j < 8; j++) {
					wheel[i][j] = line.charAt(j) - '0';
				}
			}
			ArrayList<Order> list = new ArrayList<>();
			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int a = Integer.parseInt(st.nextToken());
				int b = Integer.parseInt(st.nextToken());
				list.add(new Order(a - 1, b));
			}

			for (Order o : list) {
				state = new int[4];
				check(o.no, o.dir);
				for (int i = 0; i < 4; i++) {
					turn(i, state[i]);
				}
			}
			sb.append("#" + t + " " + score() + "\n");
		}
		System.out.print(sb);
	}

	static void check(int idx, int dir) {
		state[idx] = dir;
		// 왼
		if (idx > 0 && wheel[idx][6] != wheel[idx - 1][2] && state[idx - 1] == 0) {
			check(idx - 1, -dir);
		}
		// 오
		if (idx < 4 && wheel[idx][2] != wheel[idx + 1][6] && state[idx + 1] == 0) {
			check(idx + 1, -dir);
		}
	}

	static void turn(int idx, int dir) {
		int[] copy = wheel[idx].clone();
		if (dir == 1) {
			for (int i = 0; i < 8; i++) {
				wheel[idx][(i + 1) % 8] = copy[i];
			}
		} else if (dir == -1) {
			// TODO
		}
	}

	static int score() {
		int sum = 0;
		int[] p = { 1, 2, 4, 8 };

		return sum;
	}
}
