import java.util.*;

public class Main {
	static int[][] wheel = new int[4][8];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			String[] str = sc.nextLine().split("");
			for (int j = 0; j < 8; j++) {
				wheel[i][j] = Integer.parseInt(str[j]);
			}
		}
		int K = sc.nextInt(); // 회전 횟수

		for (int i = 0; i < K; i++) {
			String[] str = sc.nextLine().split(" ");
			int w = Integer.parseInt(str[0]) - 1;
			int d = Integer.parseInt(str[1]);

			boolean left = false;
			boolean right = false;
			if (w != 0) {
				if (wheel[w][6] != wheel[w - 1][2]) left = true;
			}
			if (w != 3) {
				if (wheel[w][2] != wheel[w + 1][6]) right = true;
			}

			change(w, d);
			if (left == true) {
				change(w - 1, d * (-1));
			}
			if (right == true) {
				change(w + 1, d * (-1));
			}
			// print();
		}

		int result = 0;
		for (int i = 0; i < 4; i++) {
			if (wheel[i][0] == 1) { // S극
				result = result + (i + 1);
			}
		}
		System.out.println(result);
	}

	static void change(int w, int d) {
		int[] copy = new int[8];
		if (d == 1) {
			System.arraycopy(wheel[w], 0, copy, 1, 7);
			copy[0] = wheel[w][7];
		} else {
			System.arraycopy(wheel[w], 1, copy, 0, 7);
			copy[7] = wheel[w][0];
		}
		wheel[w] = copy;
	}

	static void print() {
		for (int i = 0; i < 4; i++) {
			System.out.println(Arrays.toString(wheel[i]));
		}
		System.out.println();
	}
}
