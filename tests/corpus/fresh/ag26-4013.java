import java.util.*;

class Solution {
	public static void main(String args[]) throws Exception {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int test_case = 1; test_case <= T; test_case++) {
			int K = sc.nextInt();
			List<List<Integer>> m = new ArrayList<>();
			for (int i = 0; i < 4; i++) {
				m.add(new LinkedList<>());
				for (int j = 0; j < 8; j++) m.get(i).add(sc.nextInt());
			}
			Queue<int[]> q = new ArrayDeque<>();
			for (int k = 0; k < K; k++) {
				int n = sc.nextInt() - 1;
				int d = sc.nextInt();
				q.offer(new int[] { n, d });
				for (int i = n + 1, x = -d; i < 4; i++, x = -x) {
					if (m.get(i - 1).get(2).equals(m.get(i).get(6))) break;
					q.offer(new int[] { i, x });
				}
//				for (int i = n - 1; i >= 0; i--) {
//					if (m.get(i).get(2)
//				}
				for (int i = 0; i < q.size(); i++) {
					int[] cur = q.poll();
					Collections.rotate(m.get(cur[0]), cur[1]);
				}
			}
			double sum = 0;
			for (int i = 0; i < 4; i++) sum += m.get(i).get(0) * Math.pow(2, i);
			System.out.println("#" + test_case + " " + sum);
		}
	}
}
