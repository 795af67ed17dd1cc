import java.util.LinkedList;
import java.util.Scanner;

public class Main {
	static int T;
	static LinkedList<Character>[] tb;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		T = sc.nextInt();
		tb = new LinkedList[T + 1];
		for (int i = 1; i <= T; i++) {
			tb[i] = new LinkedList<>();
			for (char c : sc.next().toCharArray()) tb[i].add(c);
		}
		int K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			int a = sc.nextInt();
			int b = sc.nextInt();
			goLeft(a - 1, -b);
			goRight(a + 1, -b);
			dolrigi(a, b);
		}
		System.out.println(count());
	}

	static void goLeft(int x, int d) {
		if (x < 1) return;
		if (tb[x].get(2).equals(tb[x + 1].get(6))) return;
		goLeft(x - 1, -d);
		dolrigi(x, d);
	}

	static void goRight(int x, int d) {
		if (x > T) return;

	}

	static void dolrigi(int x, int d) {
		if (d == 1) tb[x].addFirst(tb[x].pollLast());
		else tb[x].addLast(tb[x].pollFirst());
	}

	// 12시가 S극인 개수
	static int count() {
		return 0;
	}
}
