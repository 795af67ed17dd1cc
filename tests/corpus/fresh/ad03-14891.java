import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		ArrayList<ArrayList<String>> list = new ArrayList<>();
		for (int i = 0; i < 4; i++) {
			String[] s = sc.next().split("");
			list.add(new ArrayList<>(Arrays.asList(s)));
		}
		int k = sc.nextInt();
		while (k-- > 0) {
			int num = sc.nextInt() - 1;
			int[] way = new int[4];
			way[num] = sc.nextInt();
			// 왼쪽 확인
			for (int i = num - 1; i >= 0; i--) {
				if (list.get(i).get(2) != list.get(i + 1).get(6)) way[i] = -way[i + 1];
				else break;
			}
			// 오른쪽 확인
			for (int i = num + 1; i < 4; i++) {
				if (list.get(i).get(6) != list.get(i - 1).get(2)) way[i] = -way[i - 1];
				else break;
			}
			for (int i = 0; i < 4; i++) {
				Collections.rotate(list.get(i), way[i]); // 이런게 있네
			}
			// System.out.println(list);
		}
		int sum = 0;
		for (int i = 0; i < 4; i++) {
			if (list.get(i).get(0).equals("1")) sum += 2 ^ i;
		}
		System.out.println(sum);
		sc.close();
	}
}
