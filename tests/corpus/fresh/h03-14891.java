import java.util.*;

public class Main {
	static int[][] wheel = new int[5][9];
	static int cnt;

	static void cw(int n) {
		int t = wheel[n][8];
		for (int i = 2; i <= 8; i++) {
			wheel[n][i] = wheel[n][i - 1];
		}
		wheel[n][1] = t;
	}

	static void ccw(int n) {
		int t = wheel[n][1];
		for (int i = 1; i < 8; i++) {
			wheel[n][i] = wheel[n][i + 1];
		}
		wheel[n][8] = t;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 1; i <= 4; i++) {
			String s = sc.next();
			for (int j = 1; j <= 8; j++)
				wheel[i][j] = s.charAt(j - 1);
		}
		int k = sc.nextInt();
		for (int q = 0; q < k; q++) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			int[] go = new int[5];
			go[n] = d;
			// 왼쪽
			for (int i = n - 1; i >= 1; i--) {
				if (wheel[i][3] != wheel[i + 1][7]) go[i] = -d;
			}
			// 오른쪽
			int nd = d;
			for (int i = n + 1; i <= 4; i++) {
				nd *= -1;
				if (wheel[i][7] != wheel[i - 1][3]) go[i] = nd;
			}
			for (int i = 1; i <= 4; i++) {
				if (go[i] == 1) cw(i);
				if (go[i] == -1) ccw(i);
			}
		}
		// 왜 계속 0나오지
		int sum = 0;
		for (int i = 1; i <= 4; i++)
			if (wheel[i][1] == 1) sum += Math.pow(2, i - 1);
		System.out.println(sum);
	}
}
