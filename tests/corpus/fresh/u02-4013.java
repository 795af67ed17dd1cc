import java.util.*;
import java.io.*;

// SWEA 4013 특이한 자석 - 다시 풀기
public class Solution {
	static ArrayList<Integer>[] jasuk = new ArrayList[5];
	static boolean[] used;

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/sample_input.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 1; i <= 4; i++) jasuk[i] = new ArrayList<>();

		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			int K = Integer.parseInt(br.readLine().trim());
			for (int i = 1; i <= 4; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) {
					jasuk[i].add(Integer.parseInt(st.nextToken()));
				}
			}
			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				used = new boolean[5];
				go(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
			}
			int res = 0;
			for (int i = 4; i >= 1; i--) res = res * 2 + jasuk[i].get(0);
			System.out.println("#" + tc + " " + res);
		} // tc 끝
	}

	static void go(int no, int way) {
		used[no] = true;
		int l = jasuk[no].get(6);
		int r = jasuk[no].get(2);
		if (no > 1 && !used[no - 1] && jasuk[no - 1].get(2) != l) go(no - 1, -way);
		if (no < 4 && !used[no + 1] && jasuk[no + 1].get(6) != r) go(no + 1, -way);

		if (way == 1) { // 시계
			int x = jasuk[no].remove(jasuk[no].size() - 1);
			jasuk[no].add(0, x);
		} else { // 반시계
			int x = jasuk[no].remove(0);
			jasuk[no].add(jasuk[no].size() - 1, x);
		}
	}
}
