import java.util.*;

public class Main {
	static class Node {
		int idx, dir;
		Node(int idx, int dir) {
			this.idx = idx;
			this.dir = dir;
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		String[] g = new String[T];
		for (int i = 0; i < T; i++) g[i] = sc.next();
		int K = sc.nextInt();
		boolean[] visited;

		for (int k = 0; k < K; k++) {
			Queue<Node> q = new LinkedList<>();
			ArrayList<Node> list = new ArrayList<>();
			q.add(new Node(sc.nextInt() - 1, sc.nextInt()));
			while (!q.isEmpty()) {
				Node c = q.poll();
				list.add(c);
				int l = (c.idx - 1 + T) % T;
				int r = (c.idx + 1) % T;
				if (g[l].charAt(2) != g[c.idx].charAt(6)) q.add(new Node(l, -c.dir));
				if (g[r].charAt(6) != g[c.idx].charAt(2)) q.add(new Node(r, -c.dir));
			}
			for (Node c : list) {
				String s = g[c.idx];
				if (c.dir == 1) g[c.idx] = s.charAt(7) + s.substring(0, 7);
				else g[c.idx] = s.substring(1) + s.charAt(0);
			}
			// System.out.println(Arrays.toString(g));
		}

		int res = 0;
		for (String s : g)
			for (char ch : s.toCharArray())
				if (ch == '1') res++;
		System.out.println(res);
	}
}
