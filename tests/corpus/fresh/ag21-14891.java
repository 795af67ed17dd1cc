import java.util.*;

public class Main {
	static ArrayList<Integer>[] list = new ArrayList[4];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			list[i] = new ArrayList<>();
			for (char c : sc.next().toCharArray()) list[i].add(c - '0');
		}
		int K = sc.nextInt();
		while (K-- > 0) play(sc.nextInt() - 1, sc.nextInt(), true, true);
		int ans = 0;
		for (int i = 3; i >= 0; i--) ans = ans * 2 + list[i].get(0);
		System.out.println(ans);
	}

	static void play(int n, int d, boolean goL, boolean goR) {
		int l = list[n].get(6), r = list[n].get(2);
		if (d == 1) { // 시계: 맨 뒤를 앞으로
			Integer last = list[n].get(7);
			list[n].remove(last);
			list[n].add(0, last);
		} else {
			list[n].add(list[n].remove(0));
		}
		// System.out.println(n + " " + list[n]);
		if (goL && n > 0 && l != list[n - 1].get(2)) play(n - 1, -d, true, false);
		if (goR && n < 3 && r != list[n + 1].get(6)) play(n + 1, -d, false, true);
	}
}
