import java.io.*;
import java.util.*;

public class Main {
	static String[] gear = new String[5];

	static class Node {
		int num, dir;
		Node(int num, int dir) { this.num = num; this.dir = dir; }
	}

	static void rotate(String s, int dir) {
		if (dir == 1) s = s.substring(7) + s.substring(0, 7);
		else s = s.substring(1) + s.substring(0, 1);
	}

	static void bfs(int start, int dir) {
		Queue<Node> q = new LinkedList<>();
		boolean[] check = new boolean[5];
		q.add(new Node(start, dir));
		check[start] = true;
		while (!q.isEmpty()) {
			Node cur = q.poll();
			// 오른쪽 톱니
			if (gear[cur.num].charAt(2) != gear[cur.num + 1].charAt(6) && !check[cur.num + 1]) {
				check[cur.num + 1] = true;
				q.add(new Node(cur.num + 1, -cur.dir));
			}
			// TODO 왼쪽 톱니

			rotate(gear[cur.num], cur.dir);
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 1; i <= 4; i++) gear[i] = br.readLine();
		int K = Integer.parseInt(br.readLine());
		for (int i = 0; i < K; i++) {
			String[] in = br.readLine().split(" ");
			bfs(Integer.parseInt(in[0]), Integer.parseInt(in[1]));
		}
		int answer = 0;
		for (int i = 1, p = 1; i <= 4; i++, p *= 2) {
			if (gear[i].charAt(0) == '1') answer += p;
		}
		System.out.println(answer);
	}
}
