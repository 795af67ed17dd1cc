import java.util.*;

public class Main {
	static List<Character> g1 = new ArrayList<>();
	static List<Character> g2 = new ArrayList<>();
	static List<Character> g3 = new ArrayList<>();
	static List<Character> g4 = new ArrayList<>();

	static void fill(List<Character> g, String s) {
		for (char c : s.toCharArray()) g.add(c);
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		fill(g1, in.next());
		fill(g2, in.next());
		fill(g3, in.next());
		fill(g4, in.next());
		int k = in.nextInt();
		for (int i = 0; i < k; i++) {
			int n = in.nextInt(), d = in.nextInt();
			boolean a = !g1.get(2).equals(g2.get(6));
			boolean b = !g2.get(2).equals(g3.get(6));
			boolean c = !g3.get(2).equals(g4.get(7));
			switch (n) {
			case 1:
				Collections.rotate(g1, d);
				if (a) Collections.rotate(g2, -d);
				if (a && b) Collections.rotate(g3, d);
				if (a && b && c) Collections.rotate(g4, -d);
				break;
			case 2:
				Collections.rotate(g2, d);
				if (a) Collections.rotate(g1, -d);
				if (b) Collections.rotate(g3, -d);
				if (b && c) Collections.rotate(g4, d);
			case 3:
				Collections.rotate(g3, d);
				if (c) Collections.rotate(g4, -d);
				if (b) Collections.rotate(g2, -d);
				if (b && a) Collections.rotate(g1, d);
			case 4:
				Collections.rotate(g4, d);
				// 노가다 너무 길다
			}
		}
		int s = 0;
		if (g1.get(0) == '1') s += 1;
		if (g2.get(0) == '1') s += 2;
		if (g3.get(0) == '1') s += 4;
		if (g4.get(0) == '1') s += 8;
		System.out.println(s);
	}
}
