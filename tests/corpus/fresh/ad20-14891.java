import java.util.Scanner;

public class Main {
	static char[] g1, g2, g3, g4;

	static void turn(char[] g, int d) {
		char[] old = g.clone();
		for (int i = 0; i < 8; i++) {
			if (d == 1) g[(i + 1) % 8] = old[i];
			else g[i] = old[(i + 1) % 8];
		}
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		g1 = in.next().toCharArray();
		g2 = in.next().toCharArray();
		g3 = in.next().toCharArray();
		g4 = in.next().toCharArray();
		int k = in.nextInt();
		for (int i = 0; i < k; i++) {
			int n = in.nextInt(), d = in.nextInt();
			boolean x = g1[2] != g2[6]; // 1-2 사이
			boolean y = g2[2] != g3[6]; // 2-3 사이
			boolean z = g3[2] != g4[6]; // 3-4 사이
			switch (n) {
			case 1:
				turn(g1, d);
				if (x) turn(g2, -d);
				if (x && y) turn(g3, d);
				if (x && y && z) turn(g4, -d);
			case 2:
				turn(g2, d);
				if (x) turn(g1, -d);
				if (y) turn(g3, -d);
				if (y && z) turn(g4, d);
			case 3:
				turn(g3, d);
				if (z) turn(g4, -d);
				if (y) turn(g2, -d);
				if (y && x) turn(g1, d);
			case 4:
				turn(g4, d);
			}
		}
		int result = 0;
		if (g1[0] == 1) result += 1;
		if (g2[0] == 1) result += 2;
		if (g3[0] == 1) result += 4;
		if (g4[0] == 1) result += 8;
		System.out.println(result);
	}
}
