import java.util.*;

public class Main {
	static ArrayList<LinkedList<String>> list = new ArrayList<>();
	static int K, N;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			list.add(new LinkedList<>(Arrays.asList(sc.next().split(""))));
		}
		K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			int num = sc.nextInt() - 1;
			int[] dir = new int[4];
			dir[num] = sc.nextInt();
			for (int j = num; j < 3; j++) {
				if (isDiff(j, j + 1)) dir[j + 1] = -dir[j];
			}
			for (int j = num; j > 0; j--) {
				if (isDiff(j - 1, j)) dir[j - 1] = -dir[j];
			}
			// System.out.println(Arrays.toString(dir));
			for (int j = 0; j < 4; j++) {
				Collections.rotate(list.get(j), dir[j]);
			}
		}
		int sum = 0;
		for (int i = 0; i < 4; i++) {
			sum += Integer.parseInt(list.get(i).get(0)) * Math.pow(2, i);
		}
		System.out.println(sum);
	}

	// 극이 다른지
	static boolean isDiff(int a, int b) {
		return list.get(a).get(2) != list.get(b).get(6);
	}
}
