import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

// 톱니바퀴 (2)
public class Main {
	static int T, K;
	static char[][] map;
	static int[] dirs;
	static boolean[] isTurn;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		T = Integer.parseInt(in.readLine().trim());
		map = new char[T][];
		for (int i = 0; i < T; i++) {
			map[i] = in.readLine().trim().toCharArray();
		}
		K = Integer.parseInt(in.readLine().trim());

		while (K-- > 0) {
			StringTokenizer st = new StringTokenizer(in.readLine());
			int start = Integer.parseInt(st.nextToken()) - 1;
			int d = Integer.parseInt(st.nextToken());
			dirs = new int[T];
			isTurn = new boolean[T];
			dirs[start] = d;
			isTurn[start] = true;

			for (int i = start; i > 1; i--) {
				if (map[i][6] != map[i - 1][2]) {
					isTurn[i - 1] = true;
					dirs[i - 1] = dirs[i] == 1 ? -1 : 1;
				} else {
					break;
				}
			}
			for (int i = start; i < T - 1; i++) {
				if (map[i][2] != map[i + 1][6]) {
					isTurn[i + 1] = true;
					dirs[i + 1] = dirs[i] == 1 ? -1 : 1;
				} else {
					break;
				}
			}
			for (int i = 0; i < T; i++) {
				if (!isTurn[i]) continue;
				move(i);
			}
//			for (int i = 0; i < T; i++) {
//				System.out.println(new String(map[i]) + " " + dirs[i]);
//			}
//			System.out.println("~~~~~~~~~~~~");
		}

		int n = 0, s = 0;
		for (int i = 0; i < T; i++) {
			if (map[i][0] == '1') s++;
			else n++;
		}
		System.out.println(s);
	}

	static void move(int i) {
		char[] next = new char[8];
		for (int j = 0; j < 8; j++) {
			int nj = j + dirs[i];
			if (nj == 8) nj = 0;
			if (nj == -1) nj = 7;
			next[nj] = map[i][j];
		}
		map[i] = next;
	}
}
