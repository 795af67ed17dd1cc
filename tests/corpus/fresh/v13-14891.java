import java.util.*;

public class Main {
	static int[][] saw = new int[4][8];

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			String[] line = scan.next().split("");
			for (int j = 0; j < 8; j++) saw[i][j] = Integer.parseInt(line[j]);
		}
		int k = scan.nextInt();
		for (int z = 0; z < k; z++) {
			int start = scan.nextInt() - 1;
			int dir = scan.nextInt();

			int[][] before = saw.clone(); // 회전 전 상태
			boolean[] visit = new boolean[4];
			Queue<int[]> q = new LinkedList<>();
			q.offer(new int[] { start, dir });
			visit[start] = true;

			while (!q.isEmpty()) {
				int[] now = q.poll();
				int x = now[0];
				shift(saw[x], now[1]);
				if (x + 1 < 4 && !visit[x + 1] && before[x][2] != before[x + 1][6]) {
					visit[x + 1] = true;
					q.offer(new int[] { x + 1, -now[1] });
				}
				if (x - 1 >= 0 && !visit[x - 1] && before[x][6] != before[x - 1][2]) {
					visit[x - 1] = true;
					q.offer(new int[] { x - 1, -now[1] });
				}
			}
//			System.out.println(Arrays.deepToString(saw));
		}
		int dap = 0;
		for (int i = 3; i >= 0; i--) dap = dap * 2 + saw[i][0];
		System.out.println(dap);
	}

	static void shift(int[] a, int d) {
		int[] c = a.clone();
		for (int i = 0; i < 8; i++) a[(i + d + 8) % 8] = c[i];
	}
}
