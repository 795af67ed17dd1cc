import java.io.*;
import java.util.*;

/*
 * BOJ 14891 톱니바퀴
 * 시뮬레이션
 * 걸린시간 : 2시간
 */
public class Main {
	static List<List<Character>> list = new LinkedList<>();
	static final char N = '0', S = '1';
	static StringBuilder sb = new StringBuilder();

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) {
			List<Character> l = new LinkedList<>();
			for (char c : in.readLine().toCharArray()) l.add(c);
			list.add(l);
		}
		int K = Integer.parseInt(in.readLine());
		for (int k = 0; k < K; k++) {
			String[] sp = in.readLine().split(" ");
			int idx = Integer.parseInt(sp[0]) - 1;
			int dir = Integer.parseInt(sp[1]);

			Stack<int[]> stack = new Stack<>(); // 돌릴 애들
			stack.push(new int[] { idx, dir });

			int p = idx;
			while (p > 0 && !list.get(p).get(6).equals(list.get(p - 1).get(2))) {
				dir = -dir;
				stack.push(new int[] { --p, dir });
			}
			p = idx;
			while (p < 3 && !list.get(p).get(2).equals(list.get(p + 1).get(6))) {
				dir = -dir;
				stack.push(new int[] { ++p, dir });
			}

			while (!stack.isEmpty()) {
				int[] cur = stack.pop();
				Collections.rotate(list.get(cur[0]), cur[1]);
			}
		}
		int[] point = { 1, 2, 4, 8 };
		int ans = 0;
		for (int i = 0; i < 4; i++) {
			ans += list.get(i).get(0) == N ? point[i] : 0;
		}
//		System.out.println(list);
		System.out.println(ans);
	}
}
