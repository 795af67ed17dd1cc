import java.io.*;
import java.util.*;

public class Main {
	static class Info {
		int idx, dir;
		Info(int idx, int dir) { this.idx = idx; this.dir = dir; }
	}
	static List<LinkedList<Character>> gears = new ArrayList<>();
	static Queue<Info> q = new LinkedList<>();

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine().trim());
		for (int i = 0; i < T; i++) {
			LinkedList<Character> g = new LinkedList<>();
			for (char c : br.readLine().trim().toCharArray()) g.add(c);
			gears.add(g);
		}
		int K = Integer.parseInt(br.readLine().trim());
		for (int k = 0; k < K; k++) {
			String[] in = br.readLine().split(" ");
			int n = Integer.parseInt(in[0]) - 1;
			int d = Integer.parseInt(in[1]);
			q.add(new Info(n, d));
			int ld = d, rd = d;
			for (int i = n - 1; i >= 0; i--) {
				if (gears.get(i).get(2).equals(gears.get(i + 1).get(6))) break;
				ld *= -1;
				q.add(new Info(i, ld));
			}
			for (int i = n + 1; i < T; i++) {
				if (gears.get(i).get(6).equals(gears.get(i - 1).get(2))) break;
				rd *= -1;
				q.add(new Info(i, rd));
			}
			// 큐에 담긴 톱니 회전
			for (int i = 0; i < q.size(); i++) {
				Info cur = q.poll();
//				if (cur.dir == 1) gears.get(cur.idx).addFirst(gears.get(cur.idx).pollLast());
				Collections.rotate(gears.get(cur.idx), cur.dir);
			}
		}
		int cnt = 0;
		for (LinkedList<Character> g : gears) if (g.peek() == '1') cnt++;
		System.out.println(cnt);
	}
}
