import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
	static List<LinkedList<Integer>> list = new ArrayList<>();
	static int[] isTurn;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) {
			String line = br.readLine();
			list.add(new LinkedList<>());
			for (int j = 0; j < 8; j++) {
				list.get(i).add((int) line.charAt(j));
			}
		}
		int k = Integer.parseInt(br.readLine().trim());
		for (int q = 0; q < k; q++) {
			String[] sp = br.readLine().split(" ");
			isTurn = new int[4];
			dfs(Integer.parseInt(sp[0]) - 1, Integer.parseInt(sp[1]));
			for (int i = 0; i < 4; i++) {
				Collections.rotate(list.get(i), isTurn[i]); // 스터디원이 알려준 메소드
			}
		}
		int sum = 0, p = 1;
		for (LinkedList<Integer> g : list) {
			if (g.peekFirst() == 1) sum += p;
			p *= 2;
		}
		System.out.println(sum);
	}

	// 돌아갈 톱니 체크
	static void dfs(int n, int dir) {
		isTurn[n] = dir;
//		System.out.println("dfs " + n + " " + dir);
		if (n - 1 >= 0 && isTurn[n - 1] == 0 && !list.get(n).get(6).equals(list.get(n - 1).get(2))) {
			dfs(n - 1, dir);
		}
		if (n + 1 <= 4 && isTurn[n + 1] == 0 && !list.get(n).get(2).equals(list.get(n + 1).get(6))) {
			dfs(n + 1, dir);
		}
	}
}
