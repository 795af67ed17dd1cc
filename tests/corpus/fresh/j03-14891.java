import java.io.*;
import java.util.*;

public class Main {
	static class Gear {
		char[] t;
		int top = 0; // 12시 방향 인덱스

		Gear(String s) { t = s.toCharArray(); }
		char left() { return t[(top + 6) % 8]; }
		char right() { return t[(top + 2) % 8]; }

		void turn(int d) {
			top = (top + d + 8) % 8;
		}
	}

	static Gear[] gears = new Gear[4];

	static void go(int idx, int d, int from) {
		if (idx > 0 && from != idx - 1 && gears[idx].left() != gears[idx - 1].right())
			go(idx - 1, -d, idx);
		if (idx < 3 && from != idx + 1 && gears[idx].right() != gears[idx + 1].left())
			go(idx + 1, -d, idx);
		gears[idx].turn(d);
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) gears[i] = new Gear(br.readLine());
		int K = Integer.parseInt(br.readLine());
		while (K-- > 0) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int n = Integer.parseInt(st.nextToken()) - 1;
			int d = Integer.parseInt(st.nextToken());
			go(n, d, -5);
		}
		int score = 0;
		for (int i = 0; i < 4; i++) {
//			System.out.println(i + " top=" + gears[i].top);
			if (gears[i].t[gears[i].top] == '1') score += 2 ^ i;
		}
		System.out.println(score);
	}
}
