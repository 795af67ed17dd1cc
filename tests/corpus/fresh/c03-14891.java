import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.StringTokenizer;

public class Main {
	static LinkedList<Integer>[] list;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		list = new LinkedList[4];
		for (int i = 0; i < 4; i++) {
			list[i] = new LinkedList<>();
			for (String s : br.readLine().split("")) {
				list[i].add(Integer.parseInt(s));
			}
		}
		int K = Integer.parseInt(br.readLine());
		for (int k = 0; k < K; k++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int idx = Integer.parseInt(st.nextToken()) - 1;
			int dir = Integer.parseInt(st.nextToken());
			left(idx - 1, -dir);
			right(idx + 1, -dir);
			turn(idx, dir);
		}

		// 점수 1 2 4 8
		int sum = 0;
		for (int i = 0; i < 4; i++) {
			if (list[i].get(0) == 1)
				sum += 2 ^ i;
		}
		System.out.println(sum);
	}// end of main

	private static void left(int idx, int dir) {
		if (idx < 0) return;
		if (list[idx].get(2) == list[idx + 1].get(6)) return;
		left(idx - 1, -dir);
		turn(idx, dir);
	}

	private static void right(int idx, int dir) {
		if (idx > 3) return;
		if (list[idx].get(6) == list[idx - 1].get(2)) return;
		right(idx + 1, -dir);
		turn(idx, dir);
	}

	private static void turn(int idx, int dir) {
		if (dir == 1) { // 시계
			list[idx].addFirst(list[idx].pollLast());
		} else { // 반시계
			list[idx].addLast(list[idx].pollFirst());
		}
	}
}// end of class
