import java.util.LinkedList;
import java.util.Scanner;

class Solution {
	static LinkedList<Integer> m1, m2, m3, m4;
	static Scanner sc = new Scanner(System.in);

	static LinkedList<Integer> make() {
		LinkedList<Integer> l = new LinkedList<>();
		for (int i = 0; i < 8; i++) l.add(sc.nextInt());
		return l;
	}

	static void spin(LinkedList<Integer> m, int d) {
		if (d == 1) m.addFirst(m.pollLast());
		else m.addLast(m.pollFirst());
	}

	static boolean diff(LinkedList<Integer> a, LinkedList<Integer> b) {
		return a.get(2) + b.get(6) == 1;
	}

	static int score() {
		// TODO Auto-generated method stub
		int sum = 0;
		sum += m1.peek() * 1;
		sum += m2.peek() * 2;
		sum += m3.peek() * 3;
		sum += m4.peek() * 4;
	}

	public static void main(String args[]) throws Exception {
		int T = sc.nextInt();
		for (int test_case = 1; test_case <= T; test_case++) {
			int K = sc.nextInt();
			m1 = make();
			m2 = make();
			m3 = make();
			m4 = make();
			for (int i = 0; i < K; i++) {
				int n = sc.nextInt();
				int d = sc.nextInt();
				boolean f12 = diff(m1, m2), f23 = diff(m2, m3), f34 = diff(m3, m4);
				switch (n) {
				case 1:
					spin(m1, d);
					if (f12) spin(m2, -d);
					if (f12 && f23) spin(m3, d);
					if (f12 && f23 && f34) spin(m4, -d);
				case 2:
					spin(m2, d);
					if (f12) spin(m1, -d);
					if (f23) spin(m3, -d);
					if (f23 && f34) spin(m4, d);
					break;
				case 3:
					spin(m3, d);
					break;
				case 4:
					spin(m4, d);
					break;
				}
			}
			System.out.printf("#%d %d\n", test_case, score());
		}
	}
}
