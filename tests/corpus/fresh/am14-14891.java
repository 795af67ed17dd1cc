import java.util.ArrayList;
import java.util.Scanner;

class Gear {
	ArrayList<Integer> nal = new ArrayList<Integer>();

	Gear(String s) {
		for (int i = 0; i < 8; i++) nal.add(s.charAt(i) - '0');
	}

	void turn(int d) {
		if (d == 1) {
			int x = nal.remove(7);
			nal.add(0, x);
		} else {
			// TODO
		}
	}
}

public class Main {
	static boolean isDiff(Gear a, Gear b) {
		if (a.nal.get(2) + b.nal.get(6) == 1) { // N극 S극이면 합이 1
			return true;
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Gear[] g = new Gear[4];
		for (int i = 0; i < 4; i++) g[i] = new Gear(sc.nextLine());
		int K = sc.nextInt();

		for (int i = 0; i < K; i++) {
			int n = sc.nextInt() - 1;
			int d = sc.nextInt();
			if (n != 0 && isDiff(g[n - 1], g[n])) g[n - 1].turn(-d);
			if (n != 3 && isDiff(g[n], g[n + 1])) g[n + 1].turn(-d);
			g[n].turn(d);
			// 너무 어렵다ㅠㅠ
		}

		int score = 0;
		if (g[0].nal.get(0) == 1) score += 1;
		else if (g[1].nal.get(0) == 1) score += 2;
		else if (g[2].nal.get(0) == 1) score += 4;
		else if (g[3].nal.get(0) == 1) score += 8;
		System.out.println(score);
	}
}
