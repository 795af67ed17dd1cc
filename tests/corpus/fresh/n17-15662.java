import java.io.*;
import java.util.*;

/*
 * 15662 톱니바퀴 (2)
 * 시뮬레이션
 */
public class Main {
	static int T, K;
	static char[][] map;
	static int[] isTurn;

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		T = Integer.parseInt(br.readLine());
		map = new char[T][];
		for (int i = 0; i < T; i++)
			map[i] = br.readLine().toCharArray();
		K = Integer.parseInt(br.readLine());
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			int idx = Integer.parseInt(st.nextToken()) - 1;
			isTurn = new int[T];
			isTurn[idx] = Integer.parseInt(st.nextToken());
			checkLeft(idx);
			checkRight(idx);
			turnAll();
		}
		int count = 0;
		for (int i = 0; i < T; i++)
			if (map[i][0] == '1') count++;
		bw.write(count + "\n");
		bw.flush();
		bw.close();
	}

	// 왼쪽 검사
	static void checkLeft(int idx) {
		for (int i = idx; i > 0; i--) {
			if (map[i][6] == map[i - 1][2]) return;
			isTurn[i - 1] = isTurn[i] == 1 ? -1 : 1;
		}
	}

	// 오른쪽 검사
	static void checkRight(int idx) {
		for (int i = idx; i < 3; i++) {
			if (map[i][2] == map[i + 1][6]) return;
			isTurn[i + 1] = isTurn[i] == 1 ? -1 : 1;
		}
	}

	static void turnAll() {
		for (int i = 0; i < T; i++) {
			char[] c = map[i];
			if (isTurn[i] == 1)
				map[i] = new char[] { c[7], c[0], c[1], c[2], c[3], c[4], c[5], c[6] };
			else if (isTurn[i] == -1)
				map[i] = new char[] { c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[0] };
		}
	}
}
