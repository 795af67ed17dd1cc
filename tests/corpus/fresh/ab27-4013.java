import java.io.*;
import java.util.*;

class Solution {
	static int[][] magnet;
	static int[] arrow; // 빨간 화살표 위치
	static StringTokenizer st;

	static boolean pull(int a) { // a, a+1 서로 당기는지
		return magnet[a][(arrow[a] + 2) % 8] + magnet[a + 1][(arrow[a + 1] + 6) % 8] == 1;
	}

	static void shift(int a, int dir) {
		if (dir == 1) {
			arrow[a]--;
			if (arrow[a] < 0) arrow[a] += 8;
		} else {
			arrow[a]++;
			if (arrow[a] > 8) arrow[a] -= 8;
		}
	}

	public static void main(String args[]) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		// br = new BufferedReader(new StringReader(src));
		StringBuilder out = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int t = 1; t <= T; t++) {
			int K = Integer.parseInt(br.readLine().trim());
			magnet = new int[4][8];
			arrow = new int[4];
			for (int r = 0; r < 4; r++) {
				st = new StringTokenizer(br.readLine());
				for (int c = 0; c < 8; c++) magnet[r][c] = Integer.parseInt(st.nextToken());
			}
			for (int k = 0; k < K; k++) {
				st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken()) - 1;
				int dir = Integer.parseInt(st.nextToken());
				int s = no, e = no;
				while (s > 0 && pull(s - 1)) s--;
				while (e < 3 && pull(e)) e++;
				for (int a = s; a <= e; a++) shift(a, a % 2 == no % 2 ? dir : -dir);
				// System.out.println(Arrays.toString(arrow));
			}
			int sum = 0;
			for (int r = 0; r < 4; r++) {
				if (magnet[r][arrow[r]] == 1) sum += 1 << r;
			}
			out.append("#").append(t).append(" ").append(sum).append("\n");
		}
		System.out.print(out);
	}

	static String src = "";
}
