import java.io.*;
import java.util.*;

// A형 대비 특이한 자석
public class Solution {
	static String[][] magnet;
	static int[] dirs;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			magnet = new String[4][];
			dirs = new int[4];
			for (int i = 0; i < 4; i++) magnet[i] = br.readLine().trim().split(" ");

			for (int k = 0; k < K; k++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int n = Integer.parseInt(st.nextToken()) - 1;
				dirs[n] = Integer.parseInt(st.nextToken());
				for (int i = n; i < 3; i++) {
					if (magnet[i][2] != magnet[i + 1][6]) dirs[i + 1] = -dirs[i];
					else break;
				}
				for (int i = n; i > 0; i--) {
					if (magnet[i][6] != magnet[i - 1][2]) dirs[i - 1] = -dirs[i];
					else break;
				}
//				System.out.println(Arrays.toString(dirs));
				for (int i = 0; i < 4; i++) {
					String[] nw = new String[8];
					for (int j = 0; j < 8; j++) nw[(j + dirs[i] + 8) % 8] = magnet[i][j];
					magnet[i] = nw;
				}
			} // 회전 끝

			int score = 0;
			for (int i = 0; i < 4; i++) if (magnet[i][0].equals("1")) score += 1 << i;
			sb.append("#").append(tc).append(" ").append(score).append("\n");
		} // end of tc
		System.out.print(sb);
	}
}
