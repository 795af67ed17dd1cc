import java.io.*;
import java.util.*;

class Solution {
	static LinkedList<Integer>[] m = new LinkedList[5];

	static void turn(int n, int d, int from) {
		if (d == 1) m[n].addFirst(m[n].pollLast());
		else m[n].addLast(m[n].pollFirst());

		if (n > 1 && from != n - 1 && m[n].get(6) != m[n - 1].get(2)) turn(n - 1, d * -1, n);
		if (n < 4 && from != n + 1 && m[n].get(2) != m[n + 1].get(6)) turn(n + 1, d * -1, n);
	}

	public static void main(String args[]) throws Exception {
		System.setIn(new FileInputStream("res/input_4013.txt"));
		Scanner sc = new Scanner(System.in);
		StringBuilder sb = new StringBuilder();
		int T = sc.nextInt();
		for (int t = 1; t <= T; t++) {
			int K = sc.nextInt();
			for (int i = 1; i <= 4; i++) {
				m[i] = new LinkedList<>();
				for (int j = 0; j < 8; j++) m[i].add(sc.nextInt());
			}
			while (K-- > 0) turn(sc.nextInt(), sc.nextInt(), 0);
			int total = m[1].peek() + 2 * m[2].peek() + 4 * m[3].peek() + 8 * m[4].peek();
			sb.append("#").append(t).append(" ").append(total);
		}
		System.out.print(sb);
	}
}
