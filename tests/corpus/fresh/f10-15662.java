import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		List<List<Character>> list = new ArrayList<>();
		for (int i = 0; i < T; i++) {
			list.add(new ArrayList<>());
			for (char c : sc.next().toCharArray()) list.get(i).add(c);
		}
		int K = sc.nextInt();
		int[] banghyang = new int[T];
		for (int k = 0; k < K; k++) {
			int n = sc.nextInt() - 1;
			banghyang[n] = sc.nextInt();
			for (int i = n; i > 0; i--) {
				if (list.get(i).get(6).equals(list.get(i - 1).get(2))) break;
				banghyang[i - 1] = -banghyang[i];
			}
			for (int i = n; i < T - 1; i++) {
				if (list.get(i).get(2).equals(list.get(i + 1).get(6))) break;
				banghyang[i + 1] = -banghyang[i];
			}
			// 한꺼번에 돌리기
			for (int i = 0; i < T; i++) Collections.rotate(list.get(i), banghyang[i]);
		}
		int cnt = 0;
		for (List<Character> g : list) if (g.get(0) == '1') cnt++;
		System.out.println(cnt);
	}
}
