import java.util.*;

public class Main {
	static class Node{
		int num, dir;
		public Node(int num, int dir) {
			super();
			this.num = num;
			this.dir = dir;
		}
	}
	static StringBuilder[] saw = new StringBuilder[4];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			saw[i] = new StringBuilder(String.valueOf(sc.nextInt()));
		}
		int K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			bfs(sc.nextInt()-1, sc.nextInt());
		}
		int ans = 0;
		for (int i = 0; i < 4; i++) {
			if(saw[i].charAt(0)=='1') ans += 2*i;
		}
		System.out.println(ans);
	}

	static void bfs(int s, int d) {
		// 맞닿은 극 확인
		boolean[] link = new boolean[3];
		for (int i = 0; i < 3; i++) {
			link[i] = saw[i].charAt(2) == saw[i+1].charAt(6);
		}
		boolean[] chk = new boolean[4];
		Queue<Node> q = new ArrayDeque<>();
		q.offer(new Node(s, d));
		while(!q.isEmpty()) {
			Node n = q.poll();
			chk[n.num] = true;
			StringBuilder b = saw[n.num];
			if(n.dir==1) b.insert(0, b.charAt(7)).deleteCharAt(8);
			else b.append(b.charAt(0)).deleteCharAt(0);

			if(n.num>0 && !chk[n.num-1] && link[n.num-1]) q.offer(new Node(n.num-1, -n.dir));
			if(n.num<3 && !chk[n.num+1] && link[n.num]) q.offer(new Node(n.num+1, -n.dir));
		}
	}
}
