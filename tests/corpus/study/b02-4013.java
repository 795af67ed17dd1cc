import java.util.LinkedList;
import java.util.Scanner;

public class Solution {
	static LinkedList<Integer>[] jasuk = new LinkedList[4];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int i = 0; i < 4; i++) {
			jasuk[i] = new LinkedList<>();
		}
		for (int tc = 1; tc <= T; tc++) {
			int K = sc.nextInt();
			for (int i = 0; i < 4; i++) {
				for (int j = 0; j < 8; j++) {
					jasuk[i].add(sc.nextInt());
				}
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				int num = sc.nextInt() - 1;
				int[] way = new int[4];
				way[num] = sc.nextInt();

				for (int i = num + 1; i < 4; i++) {
					if (jasuk[i - 1].get(2) == jasuk[i].get(6))
						break;
					way[i] = way[i - 1] * -1;
				}
				for (int i = num - 1; i >= 0; i--) {
					if (jasuk[i + 1].get(6) == jasuk[i].get(2))
						break;
					way[i] = way[i + 1] * -1;
				}
//				System.out.println(Arrays.toString(way));
				for (int i = 0; i < 4; i++) {
					if (way[i] == 1) { // 시계
						jasuk[i].addFirst(jasuk[i].pollLast());
					} else if (way[i] == -1) { // 반시계
						jasuk[i].addLast(jasuk[i].pollFirst());
					}
				}
			}
			int sum = 0;
			for (int i = 0; i < 4; i++) {
				sum += jasuk[i].get(0) * (int) Math.pow(2, i);
			}
			System.out.println("#" + tc + " " + sum);
		} // tc
	}// main
}
