import java.util.Scanner;

public class Main {

	static class Topni {
		String s;

		Topni(String s) {
			this.s = s;
		}

		String get3si() {
			return s.substring(2, 3);
		}

		String get9si() {
			return s.substring(6, 7);
		}

		void spin(int dir) {
			if (dir == 1) {
				s = s.substring(7) + s.substring(0, 7);
			}
			if (dir == -1) {
				s = s.substring(1) + s.substring(0, 1);
			}
		}

		@Override
		public String toString() {
			return "Topni [s=" + s + "]";
		}
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		Topni[] t = new Topni[5];
		for (int i = 1; i <= 4; i++) {
			t[i] = new Topni(sc.next());
		}
		int k = sc.nextInt();

		for (int q = 0; q < k; q++) {
			int num = sc.nextInt();
			int dir = sc.nextInt();

			// dareum[i] : i번이랑 i+1번 극이 다른지
			boolean[] dareum = new boolean[5];
			for (int i = 1; i <= 3; i++) {
				if (t[i].get3si() != t[i + 1].get9si()) {
					dareum[i] = true;
				}
			}

			t[num].spin(dir);
			int d2 = dir;
			int p = num;
			while (p <= 3 && dareum[p]) {
				d2 = -d2;
				p++;
				t[p].spin(d2);
			}
			d2 = dir;
			p = num;
			while (p >= 2 && dareum[p - 1]) {
				d2 = -d2;
				p--;
				t[p].spin(d2);
			}
//			for (int i = 1; i <= 4; i++) System.out.println(t[i]);
		}

		int dap = 0;
		if (t[1].s.startsWith("1")) dap += 1;
		if (t[2].s.startsWith("1")) dap += 2;
		if (t[3].s.startsWith("1")) dap += 4;
		if (t[4].s.startsWith("1")) dap += 8;
		System.out.println(dap);
		sc.close();
	}
}
