import java.util.Scanner;

public class Main {
	static int T, K;
	static int[][] gear;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		T = sc.nextInt();
		gear = new int[T + 1][8];
		for (int i = 1; i <= T; i++) {
			String line = sc.nextLine();
			for (int j = 0; j < 8; j++)
				gear[i][j] = line.charAt(j) - 48;
		}

		K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			int a = sc.nextInt();
			int b = sc.nextInt();
			check(a, b, 0);
		}

		int ans = 0;
		for (int i = 1; i < T; i++) {
			if (gear[i][0] == 1) ans++;
		}
		System.out.println(ans);
	}

	// prev : 직전에 본 톱니
	static void check(int now, int dir, int prev) {
		if (now > 1 && prev != now - 1 && gear[now][6] != gear[now - 1][2])
			check(now - 1, -dir, now);
		if (now < T && prev != now + 1 && gear[now][2] != gear[now + 1][6])
			check(now + 1, -dir, now);

		int[] temp = gear[now];
		for (int j = 0; j < 8; j++) {
			gear[now][j] = temp[(j - dir + 8) % 8];
		}
	}
}
