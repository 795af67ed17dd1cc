import java.util.*;
import java.io.*;

public class Solution {
	static ArrayList<ArrayList<Integer>> jasuk = new ArrayList<>();
	static boolean[] v;
	static int K, res, max;

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/input_4013.txt"));
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int i = 0; i < 4; i++) jasuk.add(new ArrayList<Integer>());

		for (int tc = 1; tc <= T; tc++) {
			K = sc.nextInt();
			res = 0;
			for (int i = 0; i < 4; i++) {
				for (int j = 0; j < 8; j++) {
					jasuk.get(i).add(sc.nextInt());
				}
			} // 입력 끝

			for (int i = 0; i < K; i++) {
				v = new boolean[4];
				go(sc.nextInt() - 1, sc.nextInt());
//				System.out.println(jasuk);
			}
			for (int i = 3; i >= 0; i--)
				res = res * 2 + jasuk.get(i).get(0);
			System.out.println("#" + tc + " " + res);
		} // tc
	}

	private static void go(int n, int d) {
		// TODO Auto-generated method stub
		v[n] = true;
		ArrayList<Integer> me = jasuk.get(n);
		int l = me.get(6);
		int r = me.get(2);
		if (n > 0 && !v[n - 1] && jasuk.get(n - 1).get(2) != l)
			go(n - 1, d);
		if (n < 3 && !v[n + 1] && jasuk.get(n + 1).get(6) != r)
			go(n + 1, d * -1);

		if (d == 1) { // 시계
			me.add(0, me.remove(7));
		} else {
			me.add(7, me.remove(0));
		}
	}
}
