import java.util.*;

// SWEA 특이한 자석 (독학 자바 5주차)
public class Solution {
	static ArrayList<LinkedList<Integer>> jasuk = new ArrayList<>();
	static boolean[] visit;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int i = 0; i < 4; i++) jasuk.add(new LinkedList<Integer>());

		for (int tc = 1; tc <= T; tc++) {
			int K = sc.nextInt();
			for (int i = 0; i < 4; i++) {
				for (int j = 0; j < 8; j++) {
					jasuk.get(i).add(sc.nextInt());
				}
			}
			visit = new boolean[4];
			for (int i = 0; i < K; i++) {
				int no = sc.nextInt() - 1;
				int d = sc.nextInt();
				go(no, d);
//				System.out.println(jasuk);
			}
			int sum = 0;
			for (int i = 0; i < 4; i++) {
				if (jasuk.get(i).get(0) == 1) sum += 2 ^ i;
			}
			System.out.println("#" + tc + " " + sum);
		}
	}

	// 옆에 먼저 보고 나는 마지막에 돈다
	static void go(int no, int d) {
		visit[no] = true;
		LinkedList<Integer> me = jasuk.get(no);
		if (no > 0 && !visit[no - 1] && !me.get(6).equals(jasuk.get(no - 1).get(2))) go(no - 1, -d);
		if (no < 3 && !visit[no + 1] && !me.get(2).equals(jasuk.get(no + 1).get(6))) go(no + 1, -d);
		if (d == 1) me.addFirst(me.removeLast());
		else me.addLast(me.removeFirst());
	}
}
