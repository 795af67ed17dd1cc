import java.io.*;
import java.util.*;

// 톱니바퀴2 - 푸는중
public class Main {

	static int T, K;
	static char[][] map;
//	static boolean[] v;

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		T = Integer.parseInt(in.readLine());
		map = new char[T][];
		for (int i = 0; i < T; i++)
			map[i] = in.readLine().toCharArray();

		K = Integer.parseInt(in.readLine());
		for (int i = 0; i < K; i++) {
			String[] s = in.readLine().split(" ");
//			v = new boolean[T];
			solve(Integer.parseInt(s[0]) - 1, Integer.parseInt(s[1]));
		}

		int cnt = 0;
		for (int i = 0; i < T; i++) {
			if (map[i][1] == '1') // 12시
				cnt++;
		}
		System.out.println(cnt);
	}

	static void solve(int n, int d) {
//		if(v[n]) return;
		rotate(n, d);

		if (n - 1 >= 0 && map[n - 1][2] != map[n][6]) {
			solve(n - 1, d);
		}
		if (n + 1 <= T && map[n + 1][6] != map[n][2]) {
			solve(n + 1, d * -1);
		}
	}

	static void rotate(int n, int d) {
		String str = new String(map[n]);
		if (d == 1)
			str = str.charAt(7) + str.substring(0, 7);
		else
			str = str.substring(1) + str.charAt(0);
		map[n] = str.toCharArray();
	}
}
