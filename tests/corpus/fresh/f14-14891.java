import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
	static char[][] map = new char[4][];

	public static void main(String[] args) {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) map[i] = br.readLine().toCharArray();
		int K = Integer.parseInt(br.readLine());
		for (int i = 0; i < K; i++) {
			String[] s = br.readLine().split(" ");
			int num = Integer.parseInt(s[0]);
			go(num, Integer.parseInt(s[1]), 0);
			System.out.println(Arrays.deepToString(map));
		}
		int result = 0;
		for (int i = 0; i < 4; i++) result += (map[i][0] - '0') << i;
		System.out.println(result);
	}

	private static void go(int n, int d, int side) {
		if (side != 1 && n > 0 && map[n][6] != map[n - 1][2]) go(n - 1, -d, -1);
		if (side != -1 && n < 3 && map[n][2] != map[n + 1][6]) go(n + 1, -d, 1);
		if (d == 1) cw(map[n]);
		else ccw(map[n]);
	}

	private static void cw(char[] a) {
		char t = a[7];
		System.arraycopy(a, 0, a, 1, 7);
		a[0] = t;
	}

	private static void ccw(char[] a) {
		// TODO Auto-generated method stub
	}
}
