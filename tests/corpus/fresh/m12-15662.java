import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// 톱니바퀴(2) - 14891 코드 재활용
public class Main {

	static int[][] map = new int[4][8];
	static int N;

	public static void main(String[] args) throws NumberFormatException, IOException {
		// TODO Auto-generated method stub
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(in.readLine());
		for (int i = 0; i < N; i++) {
			String line = in.readLine();
			for (int j = 0; j < 8; j++)
				map[i][j] = line.charAt(j) - '0';
		}
		int M = Integer.parseInt(in.readLine());
		for (int i = 0; i < M; i++) {
			String[] sp = in.readLine().split(" ");
			int idx = Integer.parseInt(sp[0]) - 1;
			int dir = Integer.parseInt(sp[1]);
			left(idx - 1, -dir);
			right(idx + 1, -dir);
			rot(idx, dir);
		}
		int total = 0;
		for (int i = 0; i < N; i++)
			total += Math.pow(2, i) * map[i][0];
		System.out.println(total);
	}

	static void left(int idx, int dir) {
		if (idx < 0) return;
		if (map[idx][2] == map[idx + 1][6]) return;
		left(idx - 1, -dir);
		rot(idx, dir);
	}

	static void right(int idx, int dir) {
		if (idx > 3) return;
		if (map[idx][6] == map[idx - 1][2]) return;
		right(idx + 1, -dir);
		rot(idx, dir);
	}

	static void rot(int idx, int dir) {
		int[] nw = new int[8];
		for (int j = 0; j < 8; j++)
			nw[(j + dir + 8) % 8] = map[idx][j];
		map[idx] = nw;
	}
}
