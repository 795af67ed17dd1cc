import java.util.Scanner;

public class Main {

	static class Gear {
		int[] tooth = new int[8];
		int dir;
		boolean flag;

		int left() {
			return tooth[6];
		}

		int right() {
			return tooth[2];
		}

		void turn() {
			if (dir == 1) {
				int t = tooth[7];
				for (int i = 7; i >= 1; i--)
					tooth[i] = tooth[i - 1];
				tooth[0] = t;
			}
			if (dir == -1) {
				int t = tooth[0];
				for (int i = 0; i <= 6; i++)
					tooth[i] = tooth[i + 1];
				tooth[7] = t;
			}
			dir = 0;
		}
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		Gear[] g = new Gear[4];
		for (int i = 0; i < 4; i++) {
			g[i] = new Gear();
			for (int j = 0; j < 8; j++) {
				g[i].tooth[j] = scan.nextInt();
			}
		}

		int k = scan.nextInt();
		for (int i = 0; i < k; i++) {
			int pick = scan.nextInt() - 1;
			int way = scan.nextInt();
			g[pick].dir = way;
			g[pick].flag = true;

			// 오른쪽 확인
			for (int j = pick; j < 3; j++) {
				if (g[i].right() != g[j + 1].left()) {
					g[j + 1].dir = -g[j].dir;
					g[j + 1].flag = true;
				}
			}
			// 왼쪽 확인
			for (int j = pick; j > 0; j--) {

			}

			for (int j = 0; j < 4; j++) {
				g[j].turn();
			}
		}

		int total = 0;
		for (int i = 0; i < 4; i++) {
			if (g[i].tooth[0] == 1) {
				total += 2 ^ i;
			}
		}
		System.out.println(total);
		scan.close();
	}
}
