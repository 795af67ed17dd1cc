import java.io.*;

public class BOJ_14891_Topni {

	static boolean[][] isS = new boolean[5][8];
	static int[] how;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 1; i <= 4; i++) {
			String line = in.readLine();
			for (int j = 0; j < 8; j++)
				isS[i][j] = line.charAt(j) == '1';
		}

		int K = Integer.parseInt(in.readLine());
		for (int k = 0; k < K; k++) {
			String line = in.readLine();
			int no = line.charAt(0) - '0';
			int dir = line.charAt(2) - '0';

			how = new int[5];
			how[no] = dir;
			for (int i = no; i > 1; i--)
				if (isS[i][6] ^ isS[i - 1][2]) how[i - 1] = -how[i];
			for (int i = no; i < 4; i++)
				if (isS[i][2] ^ isS[i + 1][6]) how[i + 1] = -how[i];

			for (int i = 1; i <= 4; i++) {
				if (how[i] == 0) continue; // 가만히
				if (how[i] == 1) {
					for (int j = 7; j > 0; j--) swap(i, j, j - 1);
				} else {
					for (int j = 0; j < 7; j++) swap(i, j, j + 1);
				}
			}
		}

		int ans = 0;
		if (isS[1][0]) ans += 1;
		if (isS[2][0]) ans += 2;
		if (isS[3][0]) ans += 4;
		if (isS[4][0]) ans += 8;
		System.out.println(ans);
	}

	static void swap(int i, int a, int b) {
		boolean t = isS[i][a];
		isS[i][a] = isS[i][b];
		isS[i][b] = t;
	}
}
