//package algo.day0823;

import java.util.Scanner;

public class Main {

	static String[] bakwi = new String[4];

	static void cw(int i) {
		bakwi[i] = bakwi[i].substring(7) + bakwi[i].substring(0, 7);
	}

	static void ccw(int i) {
		bakwi[i].substring(1).concat(bakwi[i].substring(0, 1));
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) bakwi[i] = sc.next();
		int cnt = sc.nextInt();

		for (int t = 0; t < cnt; t++) {
			int n = sc.nextInt() - 1;
			int way = sc.nextInt();
			// 극이 다르면 true
			boolean left = n != 0 && bakwi[n].charAt(6) != bakwi[n - 1].charAt(2);
			boolean right = n != 3 && bakwi[n].charAt(2) != bakwi[n + 1].charAt(6);

			switch (way) {
			case 1:
				cw(n);
				if (left) ccw(n - 1);
				if (right) ccw(n + 1);
				break;
			case -1:
				ccw(n);
				if (left) cw(n - 1);
				if (right) cw(n + 1);
				break;
			}
		}

		int score = 0;
		for (int i = 0; i < 4; i++) {
			if (bakwi[i].startsWith("1")) score += i + 1;
		}
		System.out.println(score);
	}
}
