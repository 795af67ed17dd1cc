import java.util.Scanner;

/*
 * 백준 14891
 * 블로그 정리용. substring(a, b) 는 b 앞까지!
 */
public class Main {
	static String[] g = new String[5];

	static void dolligi(int n, int d) {
		if (d == 1) g[n] = g[n].substring(7) + g[n].substring(0, 7);
		else g[n] = g[n].substring(1) + g[n].substring(0, 1);
	}

	static boolean dareum(int left, int right) {
		String a = g[left].substring(2, 3);
		String b = g[right].substring(6, 7);
		return a != b;
	}

	static void left(int n, int d) {
		if (n < 1 || !dareum(n, n + 1)) return;
		left(n - 1, d);
		dolligi(n, d);
	}

	static void right(int n, int d) {
		if (n > 4 || !dareum(n - 1, n)) return;
		right(n + 1, -d);
		dolligi(n, d);
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		for (int i = 1; i <= 4; i++) g[i] = scan.next();
		int count = scan.nextInt();
		for (int i = 0; i < count; i++) {
			int n = scan.nextInt();
			int d = scan.nextInt();
			left(n - 1, -d);
			right(n + 1, -d);
			dolligi(n, d);
		}
		// 2진수로 만들어서 한방에
		String bin = "" + g[4].charAt(0) + g[3].charAt(0) + g[2].charAt(0) + g[1].charAt(0);
		// System.out.println(bin);
		System.out.println(Integer.parseInt(bin, 2));
	}
}
