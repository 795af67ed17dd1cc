import java.io.*;
import java.util.*;

public class Main {
	static int[][] w = new int[4][8];

	public static void main(String[] args) throws Exception {
		BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) {
			String s = bf.readLine();
			for (int j = 0; j < 8; j++) w[i][j] = Character.getNumericValue(s.charAt(j));
		}
		int K = Integer.parseInt(bf.readLine());
		for (int t = 0; t < K; t++) {
			String[] in = bf.readLine().split(" ");
			boolean[] link = new boolean[3]; // i번이랑 i+1번이 같이 도는지
			for (int i = 0; i < 3; i++) link[i] = (w[i][2] == w[i + 1][6]);

			// {번호, 방향, 온 곳}
			Queue<int[]> q = new LinkedList<>();
			q.add(new int[] { Integer.parseInt(in[0]) - 1, Integer.parseInt(in[1]), -1 });
			while (!q.isEmpty()) {
				int[] c = q.poll();
				int x = c[0];
				int[] temp = w[x];
				for (int j = 0; j < 8; j++) w[x][j] = temp[(j - c[1] + 8) % 8];
				if (x > 0 && c[2] != x - 1 && link[x - 1]) q.add(new int[] { x - 1, -c[1], x });
				if (x < 3 && c[2] != x + 1 && link[x]) q.add(new int[] { x + 1, -c[1], x });
			}
//			System.out.println(Arrays.deepToString(w));
		}
		int res = 0;
		for (int i = 0; i < 4; i++) res += w[i][0] << i;
		System.out.println(res);
	}
}
