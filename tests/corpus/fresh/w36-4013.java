import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Solution {

	static ArrayList<ArrayList<Integer>> list;
	static int[] rot;
	static int[] point = { 1, 2, 4, 8 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();

		for (int test_case = 1; test_case <= T; test_case++) {
			int K = sc.nextInt();
			list = new ArrayList<>();
			for (int i = 0; i < 4; i++) {
				list.add(new ArrayList<Integer>());
				for (int j = 0; j < 8; j++) {
					list.get(i).add(sc.nextInt());
				}
			}
			int[][] info = new int[K][2];
			for (int i = 0; i < K; i++) {
				info[i][0] = sc.nextInt();
				info[i][1] = sc.nextInt();
			}

			for (int i = 0; i < K; i++) {
				int cur = info[i][0] - 1;
				int dir = info[i][1];
				rot = new int[4];
				rot[cur] = dir;
				boolean flag = true;

				for (int r = cur + 1; r < 4; r++) {
					int a = list.get(r - 1).get(2);
					int b = list.get(r).get(6);
					if (a == b) {
						flag = false;
						break;
					}
					rot[r] = -rot[r - 1];
				}
				for (int l = cur - 1; l >= 0; l--) {
					int a = list.get(l).get(2);
					int b = list.get(l + 1).get(6);
					if (a == b) {
						flag = false;
						break;
					}
					rot[l] = -dir;
				}
				for (int j = 0; j < 4; j++) {
					Collections.rotate(list.get(j), rot[j]);
				}
//				System.out.println(i + "번째 " + list);
			}

			int res = 0;
			for (int i = 0; i < 4; i++) {
				res += list.get(i).get(0) * point[i];
			}
			System.out.printf("#%d %d\n", test_case, res);
		}
	}

//	static void turn(int n, int d) {
//		if (d == 1) list.get(n).add(0, list.get(n).get(7));
//		else list.get(n).add(list.get(n).get(0));
//	}
}
