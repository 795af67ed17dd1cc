import java.io.*;
import java.util.*;

public class Solution {

	static ArrayList<Integer>[] list;
	static int[] rot;
	static StringTokenizer st;

	public static void main(String[] args) throws NumberFormatException, IOException {
		System.setIn(new FileInputStream("input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int TC = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= TC; tc++) {
			list = new ArrayList[4];
			for (int i = 0; i < 4; i++) {
				list[i] = new ArrayList<>();
				st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) list[i].add(Integer.parseInt(st.nextToken()));
			}
			int K = Integer.parseInt(br.readLine().trim());
			for (int i = 0; i < K; i++) {
				st = new StringTokenizer(br.readLine());
				int idx = Integer.parseInt(st.nextToken()) - 1;
				rot = new int[4];
				rot[idx] = Integer.parseInt(st.nextToken());
				checkR(idx);
				checkL(idx);
				go();
			}
			int sum = 0;
			for (int i = 0, p = 1; i < 4; i++, p *= 2) sum += list[i].get(0) * p;
			sb.append(sum).append("\n");
		}
		System.out.print(sb);
	}

	private static void go() {
		for (int i = 0; i < 4; i++) {
			if (rot[i] == 1) {
				list[i].add(0, list[i].remove(7));
			} else if (rot[i] == -1) {
				list[i].remove(0);
				list[i].add(0); // 0번째를 맨 뒤로
			}
		}
	}

	private static void checkR(int idx) {
		if (idx >= 3 || list[idx].get(2).equals(list[idx + 1].get(6))) return;
		rot[idx + 1] = rot[idx] * -1;
		checkR(idx + 1);
	}

	private static void checkL(int idx) {
		// TODO Auto-generated method stub

	}
}
