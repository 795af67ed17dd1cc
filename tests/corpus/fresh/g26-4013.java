import java.util.ArrayList;
import java.util.Scanner;

// [모의 SW 역량테스트] 특이한 자석
public class Solution {
	static ArrayList<Integer>[] mag;

	static void rotate(int n, int d) {
		if (d == 1) {
			Integer last = mag[n].get(7);
			mag[n].remove(last);
			mag[n].add(0, last);
		} else {
			Integer first = mag[n].get(0);
			mag[n].remove(first);
			mag[n].add(first);
		}
	}

	static void chain(int n, int d, int from) {
		if (n < 4 && from != n + 1 && !mag[n].get(2).equals(mag[n + 1].get(6)))
			chain(n + 1, -d, n);
		if (n > 1 && from != n - 1 && !mag[n].get(6).equals(mag[n - 1].get(2)))
			chain(n - 1, -d, n);
		rotate(n, d);
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			int K = sc.nextInt();
			mag = new ArrayList[5];
			for (int i = 1; i <= 4; i++) {
				mag[i] = new ArrayList<>();
				for (int j = 0; j < 8; j++) mag[i].add(sc.nextInt());
			}
			for (int i = 0; i < K; i++) chain(sc.nextInt(), sc.nextInt(), -1);

			int ans = 0;
			for (int i = 1; i <= 4; i++) ans += mag[i].get(0) << (i - 1);
			System.out.println("#" + tc + " " + ans);
		} // end of tc
	} // end of main
}
