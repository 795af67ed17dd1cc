import java.io.*;
import java.util.*;

/**
 * 특이한 자석
 * 1. 자석 사이 3곳 확인
 * 2. 이어진 만큼 회전
 */
public class Solution {
	static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
	static int[] m = new int[32]; // 8칸씩 일렬로
	static boolean[] diff;

	static int ni() throws IOException {
		st.nextToken();
		return (int) st.nval;
	}

	static void check() {
		for (int i = 0; i < 3; i++) {
			if (m[i * 8 + 2] != m[i * 8 + 14]) diff[i] = true;
		}
	}

	static void spin(int n, int d) {
		int[] c = Arrays.copyOfRange(m, n * 8, n * 8 + 8);
		for (int j = 0; j < 8; j++) m[n * 8 + ((j + d) & 7)] = c[j];
	}

	public static void main(String[] args) throws IOException {
		int T = ni();
		for (int t = 1; t <= T; t++) {
			int K = ni();
			diff = new boolean[3];
			for (int i = 0; i < 32; i++) m[i] = ni();
			for (int k = 0; k < K; k++) {
				int n = ni() - 1, d = ni();
				check();
				spin(n, d);
				for (int i = n, x = -d; i < 3 && diff[i]; i++, x = -x) spin(i + 1, x);
				for (int i = n - 1, x = -d; i >= 0 && diff[i]; i--, x = -x) spin(i, x);
			}
			System.out.println("#" + t + " " + (m[0] + m[8] * 2 + m[16] * 4 + m[24] * 8));
		}
	}
}
