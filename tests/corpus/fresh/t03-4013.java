import java.util.*;

public class Solution {
	static ArrayList<Integer>[] mag = new ArrayList[4];
	static boolean[] visit;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		//System.setIn(new FileInputStream("input.txt"));
		int T = sc.nextInt();
		for (int i = 0; i < 4; i++) mag[i] = new ArrayList<>();

		for (int test_case = 1; test_case <= T; test_case++) {
			int K = sc.nextInt();
			// 자석 입력
			for (int i = 0; i < 4; i++) {
				for (int j = 0; j < 8; j++) {
					mag[i].add(sc.nextInt());
				}
			}
			for (int i = 0; i < K; i++) {
				visit = new boolean[4];
				int num = sc.nextInt() - 1;
				int dir = sc.nextInt();
				dfs(num, dir);
			}
			int sum = 0;
			for (int i = 0; i < 4; i++) {
				sum += mag[i].get(0) * Math.pow(2, i);
			}
			System.out.println("#" + test_case + sum);
		}
	}

	// 강사님 dfs 참고
	static void dfs(int n, int d) {
		visit[n] = true;
		if (n > 0 && !visit[n - 1] && mag[n].get(6) != mag[n - 1].get(2)) dfs(n - 1, -d);
		if (n < 3 && !visit[n + 1] && mag[n].get(2) != mag[n + 1].get(6)) dfs(n + 1, -d);
		if (d == 1) {
			mag[n].add(0, mag[n].remove(7));
		} else {
			mag[n].add(mag[n].remove(0));
		}
		//System.out.println(n + " " + mag[n]);
	}
}
