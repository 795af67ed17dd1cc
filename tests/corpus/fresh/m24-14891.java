import java.io.*;
import java.util.*;

public class Main {
	static char[][] tobni = new char[4][];
	static boolean[] link = new boolean[3]; // i번과 i+1번이 맞물려 도는지

	static void connect() {
		for (int i = 0; i < 3; ++i)
			link[i] = tobni[i][2] != tobni[i + 1][6];
	}

	static void shift(char[] c, int d) {
		if (d == 1) {
			char last = c[7];
			System.arraycopy(c, 0, c, 1, 7);
			c[0] = last;
		} else {
			char first = c[0];
			System.arraycopy(c, 1, c, 0, 7);
			c[7] = first;
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		for (int i = 0; i < 4; ++i)
			tobni[i] = br.readLine().toCharArray();

		// 1. 연결 확인
		connect();

		// 2. 회전
		int K = Integer.parseInt(br.readLine());
		for (int q = 0; q < K; ++q) {
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			int p = Integer.parseInt(st.nextToken()) - 1;
			int d = Integer.parseInt(st.nextToken());
			while (p > 0 && link[p - 1]) { // 제일 왼쪽까지 가서 시작
				p--;
				d = -d;
			}
			shift(tobni[p], d);
			while (p < 3 && link[p]) {
				d = -d;
				shift(tobni[++p], d);
			}
		}

		// 3. 점수
		int ans = 0;
		for (int i = 0; i < 4; ++i)
			if (tobni[i][0] == '1') ans += 1 << i;
		bw.write(ans + "\n");
		bw.flush();
	}
}
