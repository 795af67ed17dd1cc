import java.util.*;

class Gear {
	static int[] nal = new int[8];
	int top = 0;
	boolean go;
	int dir;

	Gear(String s) {
		for (int i = 0; i < 8; i++) nal[i] = s.charAt(i) - 48;
	}
	int at(int i) { return nal[(top + i) % 8]; }
	void spin() {
		if (!go) return;
		if (dir == 1) top = (top + 7) % 8;
		else top = (top + 1) % 8;
		go = false;
	}
}

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Gear[] g = new Gear[4];
		for (int i = 0; i < 4; i++) g[i] = new Gear(sc.next());
		int k = sc.nextInt();
		for (int t = 0; t < k; t++) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			g[n].go = true;
			g[n].dir = d;
			int p = n;
			while (p > 0 && g[p].at(6) != g[p - 1].at(2)) {
				g[p - 1].go = true;
				g[p - 1].dir = -g[p].dir;
				p--;
			}
			p = n;
			if (p < 3 && g[p].at(2) != g[p + 1].at(6)) {
				g[p + 1].go = true;
				g[p + 1].dir = -g[p].dir;
				p++;
			}
			for (Gear x : g) x.spin();
		}
		// 왜 안되지
		System.out.println(g[0].at(0) + g[1].at(0) * 2 + g[2].at(0) * 4 + g[3].at(0) * 8);
	}
}
