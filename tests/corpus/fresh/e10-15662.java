import java.util.*;

public class Main {
	static int T;
	static List<LinkedList<Integer>> list = new ArrayList<>();

	static void left(int i, int d) {
		if (i < 0 || list.get(i).get(2).equals(list.get(i + 1).get(6))) return;
		left(i - 1, d);
		Collections.rotate(list.get(i), d);
	}

	static void right(int i, int d) {
		if (i >= T || list.get(i).get(6).equals(list.get(i - 1).get(2))) return;
		right(i + 1, -d);
		Collections.rotate(list.get(i), d);
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		T = sc.nextInt();
		for (int i = 0; i < T; i++) {
			LinkedList<Integer> tmp = new LinkedList<>();
			for (char c : sc.next().toCharArray()) tmp.add((int) c);
			list.add(tmp);
		}
		int K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			int n = sc.nextInt() - 1;
			int d = sc.nextInt();
			left(n - 1, -d);
			right(n + 1, -d);
			Collections.rotate(list.get(n), d);
		}
		System.out.println(list);
		int cnt = 0; // S극 개수
		for (LinkedList<Integer> g : list) if (g.peek() == 1) cnt++;
		System.out.println(cnt);
	}
}
