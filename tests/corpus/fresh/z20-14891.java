import java.util.LinkedList;
import java.util.Scanner;

public class Main {

	static void go(LinkedList<Integer> g, int d) {
		if (d == 1) g.addFirst(g.removeLast());
		else g.addLast(g.removeFirst());
	}

	static LinkedList<Integer> make(String s) {
		LinkedList<Integer> g = new LinkedList<>();
		for (int i = 0; i < 8; i++) g.add(s.charAt(i) - '0');
		return g;
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		LinkedList<Integer> g1 = make(sc.next());
		LinkedList<Integer> g2 = make(sc.next());
		LinkedList<Integer> g3 = make(sc.next());
		LinkedList<Integer> g4 = make(sc.next());
		int k = sc.nextInt();

		for (int i = 0; i < k; i++) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			boolean c12 = g1.get(2) != g2.get(6);
			boolean c23 = g2.get(2) != g3.get(6);
			boolean c34 = g3.get(2) != g4.get(6);

			switch (n) {
			case 1:
				go(g1, d);
				if (c12) go(g2, -d);
				if (c12 && c23) go(g3, d);
				if (c12 && c23 && c34) go(g4, -d);
				break;
			case 2:
				go(g2, d);
				if (c12) go(g1, -d);
				if (c23) go(g3, -d);
				if (c23 && c34) go(g4, d);
			case 3:
				go(g3, d);
				if (c34) go(g4, -d);
				if (c23) go(g2, -d);
				if (c23 && c12) go(g1, d);
				break;
			case 4:
				go(g4, d);
				if (c34) go(g3, -d);
				if (c34 && c23) go(g2, d);
				if (c34 && c23 && c23) go(g1, -d);
				break;
			}
		}
		System.out.println(g1.get(0) + 2 * g2.get(0) + 4 * g3.get(0) + 8 * g4.get(0));
	}
}
