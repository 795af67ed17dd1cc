import java.util.*;

public class Main {
	static int T, K;
	static char[][] wheel;
	static boolean[] link; // link[i] : i랑 i+1 이 다른 극인지

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		T = sc.nextInt();
		wheel = new char[T][];
		link = new boolean[T];
		for (int i = 0; i < T; i++)
			wheel[i] = sc.next().toCharArray();

		makeLink();
		K = sc.nextInt();
		for (int q = 0; q < K; q++) {
			int n = sc.nextInt();
			int d = sc.nextInt();

			turn(n, d);
			for (int i = n, x = -d; link[i]; i++, x = -x)
				turn(i + 1, x);
			for (int i = n - 1, x = -d; i >= 0 && link[i]; i--, x = -x)
				turn(i, x);
			// print();
		}

		int result = 0;
		for (int i = 0; i < T; i++) {
			if (wheel[i][0] == '1')
				result += (1 << i);
		}
		System.out.print(result);
	}

	static void makeLink() {
		for (int i = 0; i < T - 1; i++)
			link[i] = wheel[i][2] != wheel[i + 1][6];
	}

	static void turn(int n, int d) {
		char[] c = wheel[n].clone();
		for (int i = 0; i < 8; i++)
			wheel[n][i] = c[(i - d + 8) % 8];
	}

	static void print() {
		for (char[] w : wheel) System.out.println(new String(w));
		System.out.println();
	}
}
