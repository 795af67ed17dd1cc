import java.util.*;

public class Main {
	static ArrayList<Integer>[] list = new ArrayList[4];

	static void turn(int n, int d) {
		if (d == 1) { // 시계
			Integer last = list[n].get(7);
			list[n].remove(last);
			list[n].add(0, last);
		} else if (d == -1) { // 반시계
			int first = list[n].get(0);
			list[n].remove(0);
			list[n].add(first);
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			list[i] = new ArrayList<>();
			String s = sc.next();
			for (int j = 0; j < 8; j++) list[i].add(s.charAt(j) - '0');
		}
		int K = sc.nextInt();
		for (int k = 0; k < K; k++) {
			int n = sc.nextInt() - 1;
			int[] d = new int[4];
			d[n] = sc.nextInt();
			if (n <= 0 && list[0].get(2) != list[1].get(6)) d[1] = -d[0];
			if (n <= 1 && list[1].get(2) != list[2].get(6)) d[2] = -d[1];
			if (n <= 2 && list[2].get(2) != list[3].get(6)) d[3] = -d[2];
			if (n >= 3 && list[2].get(2) != list[3].get(6)) d[2] = -d[3];
			if (n >= 2 && list[1].get(2) != list[2].get(6)) d[1] = -d[2];
			if (n >= 1 && list[0].get(2) != list[1].get(6)) d[0] = -d[1];
			for (int i = 0; i < 4; i++) turn(i, d[i]);
//			System.out.println(Arrays.toString(list));
		}
		int sum = 0;
		for (int i = 0; i < 4; i++) sum += list[i].get(0) * (int) Math.pow(2, i);
		System.out.println(sum);
	}
}
