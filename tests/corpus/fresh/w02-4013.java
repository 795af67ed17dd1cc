import java.util.Scanner;
import java.util.Arrays;
import java.io.FileInputStream;

public class Solution {
	static int[][] mag;
	static int[] go;
	static int K, ans, max;

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/input.txt"));
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			K = sc.nextInt();
			mag = new int[4][8];
			go = new int[4];
			ans = 0;
			max = 0;
			for (int i = 0; i < 4; i++) {
				for (int j = 0; j < 8; j++) {
					mag[i][j] = sc.nextInt();
				}
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				int num = sc.nextInt() - 1;
				int dir = sc.nextInt();
				go[num] = dir;
				left(num);
				right(num);
				//System.out.println(Arrays.toString(go));
				for (int i = 0; i < 4; i++) {
					if (go[i] == 1) {
						clock(i);
					} else if (go[i] == -1) {
						unclock(i);
					}
				}
				//print();
			}

			for (int i = 0; i < 4; i++) {
				if (mag[i][0] == 1) {
					ans += 2 * i;
				}
			}
			System.out.println("#" + tc + " " + ans);
		} // tc
	}

	static void left(int n) {
		if (n == 0) return;
		if (mag[n][6] != mag[n - 1][2]) {
			go[n - 1] = -go[n];
			left(n - 1);
		}
	}

	static void right(int n) {
		if (n == 3) return;
		if (mag[n][2] != mag[n + 1][6]) {
			go[n + 1] = -go[n];
			right(n + 1);
		}
	}

	// 시계
	static void clock(int n) {
		int temp = mag[n][7];
		for (int i = 7; i > 0; i--) {
			mag[n][i] = mag[n][i - 1];
		}
		mag[n][0] = temp;
	}

	// 반시계
	static void unclock(int n) {
		int temp = mag[n][0];
		for (int i = 0; i < 7; i++) {
			mag[n][i] = mag[n][i + 1];
		}
		mag[n][7] = temp;
	}

	static void print() {
		for (int i = 0; i < 4; i++) {
			System.out.println(Arrays.toString(mag[i]));
		}
		System.out.println("=================");
	}
}
