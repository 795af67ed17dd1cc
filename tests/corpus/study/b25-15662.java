import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.LinkedList;
import java.util.StringTokenizer;

public class Main {
	static int T;
	static LinkedList<Integer> wheels[];

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		T = Integer.parseInt(in.readLine());
		wheels = new LinkedList[T + 1];
		for (int i = 1; i <= T; i++) {
			wheels[i] = new LinkedList<Integer>();
			String line = in.readLine();
			for (int j = 0; j < 8; j++)
				wheels[i].add(Character.getNumericValue(line.charAt(j)));
		}
		int K = Integer.parseInt(in.readLine());
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(in.readLine(), " ");
			int no = Integer.parseInt(st.nextToken());
			int dir = Integer.parseInt(st.nextToken());
			goLeft(no - 1, -dir);
			goRight(no + 1, -dir);
			Collections.rotate(wheels[no], dir);
		}
		int s = 0;
		for (int i = 1; i <= T; i++)
			s += wheels[i].peek();
		System.out.println(s);
	}

	private static void goRight(int no, int dir) {
		if (no > T) return; // 기저조건
		if (wheels[no - 1].get(2).equals(wheels[no].get(6))) return;
		goRight(no + 1, -dir);
		Collections.rotate(wheels[no], dir);
	}

	private static void goLeft(int i, int j) {
		// TODO Auto-generated method stub

	}
}
