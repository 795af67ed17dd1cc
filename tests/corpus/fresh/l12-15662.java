import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static int T;
	static int[][] map;

	public static void main(String[] args) throws IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		T = Integer.parseInt(in.readLine());
		map = new int[T][8];
		for (int i = 0; i < T; i++) {
			String line = in.readLine();
			for (int j = 0; j < 8; j++) {
				map[i][j] = line.charAt(j);
			}
		}
		int K = Integer.parseInt(in.readLine());
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(in.readLine());
			int no = Integer.parseInt(st.nextToken());
			int dir = Integer.parseInt(st.nextToken());
			checkL(no - 1, -dir);
			checkR(no + 1, -dir);
			spin(no, dir);
		}
		int count = 0;
		for (int[] g : map) if (g[0] == 1) count++;
		System.out.println(count);
	}

	// 왼쪽 톱니
	static void checkL(int no, int dir) {
		if (no < 0 || map[no][2] == map[no + 1][6]) return;
		checkL(no - 1, -dir);
		spin(no, dir);
	}

	// 오른쪽 톱니
	static void checkR(int no, int dir) {
		if (no >= T || map[no][6] == map[no - 1][2]) return;
		checkR(no + 1, dir);
		spin(no, dir);
	}

	static void spin(int no, int dir) {
		int[] tmp = new int[8];
		for (int j = 0; j < 8; j++) tmp[(j + dir + 8) % 8] = map[no][j];
		map[no] = tmp;
	}
}
