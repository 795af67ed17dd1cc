import java.util.*;

public class Main {
	static List<List<String>> gears = new ArrayList<>();

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			gears.add(new ArrayList<>(Arrays.asList(sc.next().split(""))));
		}
		int k = sc.nextInt();
		for (int i = 0; i < k; i++) {
			int num = sc.nextInt() - 1;
			int dir = sc.nextInt();
			left(num - 1, -dir);
			right(num + 1, -dir);
			Collections.rotate(gears.get(num), dir);
		}
		int score = 0;
		for (int i = 0; i < 4; i++) {
			score += Integer.parseInt(gears.get(i).get(0)) * (int) Math.pow(i, 2);
		}
		System.out.println(score);
	}

	// a가 왼쪽, b가 오른쪽
	static boolean isDiff(int a, int b) {
		return gears.get(a).get(2) != gears.get(b).get(6);
	}

	static void left(int n, int dir) {
		if (n < 0 || !isDiff(n, n + 1)) return;
		left(n - 1, -dir);
		Collections.rotate(gears.get(n), dir);
	}

	static void right(int n, int dir) {
		if (n > 3 || !isDiff(n - 1, n)) return;
		right(n + 1, -dir);
		Collections.rotate(gears.get(n), dir);
	}
}
