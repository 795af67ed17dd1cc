import java.io.*;
import java.util.*;

public class Solution {

	static class Cmd implements Comparable<Cmd> {
		int no, dir;

		public Cmd(int no, int dir) {
			super();
			this.no = no;
			this.dir = dir;
		}

		@Override
		public int compareTo(Cmd o) {
			return this.no - o.no;
		}
	}

	static StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

	static int ni() throws IOException {
		tk.nextToken();
		return (int) tk.nval;
	}

	public static void main(String[] args) throws IOException {
		int TC = ni();
		for (int tc = 1; tc <= TC; tc++) {
			int K = ni();
			List<List<Integer>> mag = new ArrayList<>();
			for (int i = 0; i < 4; i++) {
				List<Integer> row = new ArrayList<>();
				for (int j = 0; j < 8; j++) row.add(ni());
				mag.add(row);
			}

			Queue<Cmd> cmds = new PriorityQueue<>(); // 회전 정보
			for (int i = 0; i < K; i++) cmds.offer(new Cmd(ni() - 1, ni()));

			while (!cmds.isEmpty()) {
				Cmd c = cmds.poll();
				int[] d = new int[4];
				d[c.no] = c.dir;
				for (int i = c.no + 1; i < 4; i++) {
					if (mag.get(i - 1).get(2).equals(mag.get(i).get(6))) break;
					d[i] = -d[i - 1];
				}
				for (int i = c.no - 1; i >= 0; i--) {
					if (mag.get(i + 1).get(6).equals(mag.get(i).get(2))) break;
					d[i] = -d[i + 1];
				}
				for (int i = 0; i < 4; i++) Collections.rotate(mag.get(i), d[i]);
			}

			int ans = 0;
			for (int i = 0; i < 4; i++) if (mag.get(i).get(0) == 1) ans += 1 << i;
			System.out.println("#" + tc + " " + ans);
		}
	}
}
