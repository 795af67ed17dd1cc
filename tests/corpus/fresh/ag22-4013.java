import java.io.*;
import java.util.*;

public class Solution {
	static int[][] magnet;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			magnet = new int[4][8];
			for (int i = 0; i < 4; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) magnet[i][j] = Integer.parseInt(st.nextToken());
			}
			while (K-- > 0) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken()) - 1;
				int dir = Integer.parseInt(st.nextToken());
				int l = no, r = no; // 같이 도는 구간
				while (l > 0 && magnet[l][6] != magnet[l - 1][2]) l--;
				while (r < 3 && magnet[r][2] != magnet[r + 1][6]) r++;
				for (int i = l; i <= r; i++) {
					int d = i % 2 == 0 ? dir : -dir;
					int[] nw = new int[8];
					for (int j = 0; j < 8; j++) nw[(j + d + 8) % 8] = magnet[i][j];
					magnet[i] = nw;
				}
			}
			int score = 0;
			for (int i = 0; i < 4; i++) score += magnet[i][0] << i;
			sb.append("#").append(tc).append(" ").append(score).append("\n");
			System.out.print(sb);
		}
	}
}
