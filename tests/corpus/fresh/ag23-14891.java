import java.io.*;
import java.util.*;

public class Main {
	static final int LEFT = 6, RIGHT = 2;
	static char[][] wheels = new char[4][];

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) wheels[i] = br.readLine().toCharArray();
		int K = Integer.parseInt(br.readLine().trim());
		for (int t = 0; t < K; t++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int num = Integer.parseInt(st.nextToken()) - 1;
			int[] isTurn = new int[4];
			isTurn[num] = Integer.parseInt(st.nextToken());
			for (int i = num - 1; i >= 0; i--) {
				if (wheels[i][RIGHT] == wheels[i + 1][LEFT]) break;
				isTurn[i] = -isTurn[i + 1];
			}
			for (int i = num + 1; i < 4; i++) {
				isTurn[i] = -isTurn[i - 1];
				if (wheels[i][LEFT] == wheels[i - 1][RIGHT]); { // 같은 극이면 취소
					isTurn[i] = 0;
					break;
				}
			}
			for (int i = 0; i < 4; i++) {
				char[] w = wheels[i];
				char first = w[0], last = w[7];
				if (isTurn[i] == 1) {
					System.arraycopy(w, 0, w, 1, 6);
					w[0] = last;
				} else if (isTurn[i] == -1) {
					System.arraycopy(w, 1, w, 0, 7);
					w[7] = first;
				}
			}
		}
		int total = 0;
		for (int i = 0; i < 4; i++) total += wheels[i][0] == '1' ? 1 << i : 0;
		System.out.println(total);
	}
}
