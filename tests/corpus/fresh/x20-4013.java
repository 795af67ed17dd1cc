import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

class Solution
{
	static List<Integer>[] nal;
	static int[] point = {1, 2, 4, 8};

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();

		for(int t = 0; t < T; t++)
		{
			nal = new ArrayList[4];
			for(int i = 0; i < 4; i++) {
				nal[i] = new ArrayList<>();
				for(int j = 0; j < 8; j++) nal[i].add(sc.nextInt());
			}
			int K = sc.nextInt();
			for(int i = 0; i < K; i++) {
				bfs(sc.nextInt() - 1, sc.nextInt());
			}

			int res = 0;
			for(int i = 0; i < 4; i++) res += nal[i].get(0) * point[i];
			System.out.println("#" + t + " " + res);
		}
	}

	static void bfs(int s, int d) {
		Queue<Integer> q = new ArrayDeque<>();
		int[] v = new int[4]; // 0이면 안돎
		v[s] = d;
		q.offer(s);
		while(!q.isEmpty()) {
			int c = q.poll();
			if(c - 1 >= 0 && v[c-1] == 0 && !nal[c].get(2).equals(nal[c-1].get(6))) {
				v[c-1] = -v[c];
				q.offer(c-1);
			}
			if(c + 1 <= 4 && v[c+1] == 0 && !nal[c].get(2).equals(nal[c+1].get(6))) {
				v[c+1] = -v[c];
				q.offer(c+1);
			}
		}
		for(int i = 0; i < 4; i++) Collections.rotate(nal[i], v[i]);
	}
}
