import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Solution {
	static List<List<Integer>> jaseok;
	static boolean[] used;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			int K = sc.nextInt();
			jaseok = new ArrayList<>();
			for (int i = 0; i < 4; i++) {
				jaseok.add(new ArrayList<Integer>());
				for (int j = 0; j < 8; j++) {
					jaseok.get(i).add(sc.nextInt());
				}
			} // 입력 끝

			int total = 0;
			for (int k = 0; k < K; k++) {
				int no = sc.nextInt() - 1;
				int dir = sc.nextInt();
				used = new boolean[4];
				go(no, dir);
				total += getScore(); // 점수 획득
			}
			System.out.println("#" + tc + " " + total);
		} // end of tc
	}

	static void go(int no, int dir) {
		used[no] = true;
		List<Integer> me = jaseok.get(no);
		if (no > 0 && !used[no - 1] && !me.get(6).equals(jaseok.get(no - 1).get(2)))
			go(no - 1, -dir);
		if (no < 3 && !used[no + 1] && !me.get(2).equals(jaseok.get(no + 1).get(6)))
			go(no + 1, -dir);

		if (dir == 1) { // 시계
			Integer last = me.get(7);
			me.remove(last);
			me.add(0, last);
		} else { // 반시계
			Integer first = me.get(0);
			me.remove(first);
			me.add(first);
		}
	}

	static int getScore() {
		int s = 0;
		for (int i = 0; i < 4; i++)
			s += jaseok.get(i).get(0) << i;
		return s;
	}
}
