import java.util.Scanner;

public class Main {
	static char[][] map = new char[4][];

	static boolean check(int a, int b) {
		if (map[a][2] != map[b][6]) {
			return true;
		}
	}

	static void turn(int n, int d) {
		if (d == 1) {
			char c = map[n][7];
			System.arraycopy(map[n], 0, map[n], 1, 7);
			map[n][0] = c;
		} else {
			// TODO Auto-generated method stub
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) map[i] = sc.next().toCharArray();
		int K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			int n = sc.nextInt() - 1, d = sc.nextInt();
			boolean l = n > 0 && check(n - 1, n);
			boolean r = n < 3 && check(n, n + 1);
			if (l) turn(n - 1, -d);
			if (r) turn(n + 1, -d);
			turn(n, d);
		}
		int result = 0;
		System.out.println(result);
	}
}
