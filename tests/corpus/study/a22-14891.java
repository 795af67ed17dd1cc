import java.io.*;
import java.util.*;

public class Main {
	static int[][] map = new int[4][8];
	static int[] isTurn;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for(int i = 0; i < 4; i++) {
			String line = br.readLine();
			for(int j = 0; j < 8; j++) {
				map[i][j] = Integer.valueOf(line.charAt(j));
			}
		}
		int K = Integer.parseInt(br.readLine());
		for(int k = 0; k < K; k++) {
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			int n = Integer.parseInt(st.nextToken()) - 1;
			isTurn = new int[4];
			mark(n, Integer.parseInt(st.nextToken()));

			int[][] next = new int[4][8];
			for(int i = 0; i < 4; i++)
				for(int j = 0; j < 8; j++)
					next[i][(j + isTurn[i] + 8) % 8] = map[i][j];
			map = next;
		}
		System.err.println(Arrays.deepToString(map));
		int sum = 0;
		for(int i = 0; i < 4; i++) sum += map[i][0] * (1 << i);
		System.out.println(sum);
	}

	//돌아갈 톱니 표시
	static void mark(int n, int d) {
		isTurn[n] = d;
		if(n - 1 >= 0 && isTurn[n-1] == 0 && map[n-1][2] != map[n][6]) mark(n - 1, -d);
		if(n + 1 < 4 && isTurn[n+1] == 0 && map[n+1][6] != map[n][2]) mark(n + 1, -d);
	}
}
