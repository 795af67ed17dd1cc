import java.util.Scanner;

public class Main {
	static String[] top = new String[4];

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			top[i] = sc.next();
		}
		int k = sc.nextInt();
		for (int i = 0; i < k; i++) {
			int bunho = sc.nextInt() - 1;
			int banghyang = sc.nextInt();
			move(bunho, banghyang, -1);
//			System.out.println(Arrays.toString(top));
		}
		int total = 0;
		for (int i = 0; i < 4; i++) {
			if (top[i].startsWith("1")) total += (int) Math.pow(2, i);
		}
		System.out.println(total);
		sc.close();
	}

	// a번과 그 오른쪽 톱니 비교
	static boolean check(int a) {
		String three = top[a].substring(2, 3); // 3시
		String nine = top[a + 1].substring(6, 7); // 9시
		return three != nine;
	}

	static void move(int n, int d, int from) {
		if (n > 0 && from != n - 1 && check(n - 1)) move(n - 1, -d, n);
		if (n < 3 && from != n + 1 && check(n)) move(n + 1, -d, n);
		if (d == 1) top[n] = top[n].substring(7) + top[n].substring(0, 7);
		else top[n] = top[n].substring(1) + top[n].substring(0, 1);
	}
}
