import java.io.*;
import java.util.*;

/**
 * [모의 SW 역량테스트] 특이한 자석
 * N극 0, S극 1 / 시계 1, 반시계 -1
 */
public class Solution {
	static int K;
	static LinkedList<Integer>[] jasuk = new LinkedList[4];
	static StringBuilder sb = new StringBuilder();

	public static void main(String[] args) throws Exception {
		//System.setIn(new FileInputStream("res/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st;
		for (int i = 0; i < 4; i++) jasuk[i] = new LinkedList<>();

		int TC = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= TC; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			for (int i = 0; i < 4; i++) {
				st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) jasuk[i].add(Integer.parseInt(st.nextToken()));
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken()) - 1;
				int dir = Integer.parseInt(st.nextToken());
				go(no, dir, -1);
			}

			int score = 0;
			for (int i = 0; i < 4; i++) score += jasuk[i].peekFirst() << i;
			sb.append("#").append(tc).append(" ").append(score).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	private static void go(int no, int dir, int from) {
		if (no > 0 && from != no - 1 && !jasuk[no].get(6).equals(jasuk[no - 1].get(2))) go(no - 1, -dir, no);
		if (no < 3 && from != no + 1 && !jasuk[no].get(2).equals(jasuk[no + 1].get(6))) go(no + 1, -dir, no);

		if (dir == 1) jasuk[no].addFirst(jasuk[no].pollLast());
		else jasuk[no].addLast(jasuk[no].pollFirst());
	}
}
