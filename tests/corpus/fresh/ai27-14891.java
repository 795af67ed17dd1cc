import java.io.*;

public class Main {
	static char[][] w = new char[4][];

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) w[i] = br.readLine().toCharArray();
		int k = Integer.parseInt(br.readLine());
		for (int i = 0; i < k; i++) {
			String line = br.readLine();
			int n = line.charAt(0) - '1';
			int d = 0;
			if (line.charAt(2) == '1') d = 1;
			else if (line.charAt(3) == '-') d = -1;
			left(n - 1, -d);
			right(n + 1, -d);
			rot(n, d);
		}
		int r = 0;
		r += w[0][0] == '1' ? 1 : 0;
		r += w[1][0] == '1' ? 2 : 0;
		r += w[2][0] == '1' ? 4 : 0;
		r += w[3][0] == '1' ? 8 : 0;
		System.out.println(r);
	}

	static void left(int n, int d) {
		if (n < 0) return;
		if (w[n][2] == w[n + 1][6]) return; // 같은 극
		left(n - 1, -d);
		rot(n, d);
	}

	static void right(int n, int d) {
		if (n >= w.length - 1) return;
		if (w[n][6] == w[n - 1][2]) return; // 같은 극
		right(n + 1, -d);
		rot(n, d);
	}

	static void rot(int n, int d) {
		char[] a = w[n];
		if (d == 1) w[n] = new char[] { a[7], a[0], a[1], a[2], a[3], a[4], a[5], a[6] };
		if (d == -1) w[n] = new char[] { a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[0] };
	}
}
