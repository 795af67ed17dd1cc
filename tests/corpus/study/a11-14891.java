import java.util.*;

public class Main {

	static class Topni {
		int[] nal = new int[8];

		Topni(String s) {
			for (int i = 0; i < 8; i++)
				nal[i] = s.charAt(i) - '0';
		}

		void clock() {
			// TODO Auto-generated method stub
		}

		void banClock() {
			// TODO Auto-generated method stub
		}
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		Topni[] t = new Topni[4];
		for (int i = 0; i < 4; i++)
			t[i] = new Topni(scan.next());

		int k = scan.nextInt();
		for (int q = 0; q < k; q++) {
			int n = scan.nextInt() - 1;
			int[] bang = new int[4]; // 0이면 가만히
			bang[n] = scan.nextInt();

			int l = n, r = n;
			while (l > 0 && t[l].nal[6] != t[l - 1].nal[2]) {
				bang[l - 1] = -bang[l];
				l--;
			}
			while (r < 3 && t[r].nal[2] != t[r + 1].nal[6]) {
				bang[r + 1] = -bang[r];
				r++;
			}
			System.out.println(Arrays.toString(bang));

			for (int i = 0; i < 4; i++) {
				if (bang[i] == 1) t[i].clock();
				if (bang[i] == -1) t[i].banClock();
			}
		}
		System.out.println(t[0].nal[0] + 2 * t[1].nal[0] + 4 * t[2].nal[0] + 8 * t[3].nal[0]);
	}
}
