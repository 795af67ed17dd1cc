import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.StringTokenizer;

public class Solution {

	static ArrayList<ArrayList<Integer>> magnets;
	static StringBuilder sb = new StringBuilder();

	public static void main(String[] args) throws Exception {
		System.setIn(new FileInputStream("src/swea/input_4013.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int TC = Integer.parseInt(br.readLine().trim());
		for (int t = 1; t <= TC; t++) {
			int K = Integer.parseInt(br.readLine().trim());
			magnets = new ArrayList<>();
			for (int i = 0; i < 4; i++) {
				magnets.add(new ArrayList<>());
				StringTokenizer st = new StringTokenizer(br.readLine());
				while (st.hasMoreTokens()) magnets.get(i).add(Integer.parseInt(st.nextToken()));
			}
			for (int i = 0; i < K; i++) {
				StringTokenizer st = new StringTokenizer(br.readLine());
				int num = Integer.parseInt(st.nextToken()) - 1;
				int dir = Integer.parseInt(st.nextToken());
				work(num, dir);
				System.out.println(i + "번째 회전 후 : " + magnets);
			}
			sb.append("#").append(t).append(" ").append(getScore()).append("\n");
		}
		System.out.print(sb);
	}

	/** 붙어있는 날의 자성이 다르면 반대로 회전 */
	static void work(int num, int dir) {
		if (num + 1 < 4) {
			int a = magnets.get(num).get(2);
			int b = magnets.get(num + 1).get(6);
			if (a + b == 1) work(num + 1, dir * -1);
		}
		if (num - 1 >= 0) {
			int a = magnets.get(num).get(6);
			int b = magnets.get(num - 1).get(2);
			if (a + b == 1) work(num - 1, dir * -1);
		}
		Collections.rotate(magnets.get(num), dir);
	}

	/** 빨간 화살표 위치 점수 */
	static int getScore() {
		int s = 0;
		for (int i = 0; i < 4; i++) {
			s += magnets.get(i).get(0) * (i + 1);
		}
		return s;
	}
}
