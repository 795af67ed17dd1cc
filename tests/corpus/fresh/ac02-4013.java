import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.StringTokenizer;

// [모의 SW 역량테스트] 특이한 자석
public class Solution {
	static int T, K, res;
	static ArrayList<LinkedList<Integer>> jasuk = new ArrayList<>();
	static int[] how;
	static final int RIGHT = 2, LEFT = 6;

	public static void main(String[] args) throws NumberFormatException, IOException {
		//System.setIn(new FileInputStream("res/sample_input.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		StringTokenizer st;
		T = Integer.parseInt(br.readLine().trim());
		for (int i = 0; i < 4; i++) {
			jasuk.add(new LinkedList<Integer>());
		}

		for (int tc = 1; tc <= T; tc++) {
			K = Integer.parseInt(br.readLine().trim());
			res = 0;
			for (int i = 0; i < 4; i++) {
				st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 8; j++) {
					jasuk.get(i).add(Integer.parseInt(st.nextToken()));
				}
			} // 입력 끝

			for (int k = 0; k < K; k++) {
				st = new StringTokenizer(br.readLine());
				int no = Integer.parseInt(st.nextToken()) - 1;
				int d = Integer.parseInt(st.nextToken());
				how = new int[4];
				how[no] = d;
				gogo(no);
				//System.out.println(Arrays.toString(how));
				for (int i = 0; i < 4; i++) {
					if (how[i] == 1) { // 시계
						int x = jasuk.get(i).removeLast();
						jasuk.get(i).addFirst(x);
					} else if (how[i] == -1) { // 반시계
						int x = jasuk.get(i).removeFirst();
						jasuk.get(i).addLast(x);
					}
				}
			}

			for (int i = 0; i < 4; i++) {
				if (jasuk.get(i).get(0) == 1) res += (int) Math.pow(2, i);
			}
			sb.append("#").append(tc).append(" ").append(res).append("\n");
		} // tc
		System.out.print(sb);
	}

	private static void gogo(int no) {
		for (int i = no + 1; i < 4; i++) {
			int a = jasuk.get(i - 1).get(RIGHT);
			int b = jasuk.get(i).get(LEFT);
			if (a == b) break;
			how[i] = -how[i - 1];
		}
		for (int i = no - 1; i >= 0; i--) {
			int a = jasuk.get(i + 1).get(LEFT);
			int b = jasuk.get(i).get(RIGHT);
			if (a == b) break;
			how[i] = -how[i + 1];
		}
	}
}
