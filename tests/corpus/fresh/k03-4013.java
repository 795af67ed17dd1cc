import java.util.*;
import java.io.*;

// [모의 SW 역량테스트] 특이한 자석
public class Solution {
	static LinkedList<Integer>[] jasuk = new LinkedList[4];
	static int K, res;

	public static void main(String[] args) throws Exception {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int i = 0; i < 4; i++) jasuk[i] = new LinkedList<>();

		for (int tc = 1; tc <= T; tc++) {
			K = sc.nextInt();
			res = 0;
			for (int i = 0; i < 4; i++) {
				for (int j = 0; j < 8; j++) {
					jasuk[i].add(sc.nextInt());
				}
			} // 입력 끝

			for (int i = 0; i < K; i++) {
				int no = sc.nextInt() - 1;
				int d = sc.nextInt();
				go(no, d, -1);
//				System.out.println(Arrays.toString(jasuk));
			}
			for (int i = 0; i < 4; i++) res += jasuk[i].get(0) << i;
			System.out.println("#" + tc + " " + res);
		} // tc
	}

	private static void go(int no, int d, int from) {
		if (no < 3 && from != no + 1 && !jasuk[no].get(2).equals(jasuk[no + 1].get(6)))
			go(no + 1, -d, no);
		if (no > 0 && from != no - 1 && !jasuk[no].get(6).equals(jasuk[no - 1].get(2)))
			go(no - 1, -d, no);

		if (d == 1) jasuk[no].addFirst(jasuk[no].pollLast());
		else jasuk[no].addLast(jasuk[no].pollFirst());
	}
}
