import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.StringTokenizer;

public class Main {
	static LinkedList<Character> g1 = new LinkedList<>();
	static LinkedList<Character> g2 = new LinkedList<>();
	static LinkedList<Character> g3 = new LinkedList<>();
	static LinkedList<Character> g4 = new LinkedList<>();

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (char c : br.readLine().toCharArray()) g1.add(c);
		for (char c : br.readLine().toCharArray()) g2.add(c);
		for (char c : br.readLine().toCharArray()) g3.add(c);
		for (char c : br.readLine().toCharArray()) g4.add(c);
		int K = Integer.parseInt(br.readLine());

		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int n = Integer.parseInt(st.nextToken());
			int d = Integer.parseInt(st.nextToken());
			// 돌리기 전 상태 저장
			boolean x = !g1.get(2).equals(g2.get(6));
			boolean y = !g2.get(2).equals(g3.get(6));
			boolean z = !g3.get(2).equals(g4.get(6));

			switch (n) {
			case 1:
				spin(g1, d);
				if (x) spin(g2, -d);
				if (x && y) spin(g3, d);
				if (x && y && z) spin(g4, -d);
				break;
			case 2:
				spin(g2, d);
				if (x) spin(g1, -d);
				if (y) spin(g3, -d);
				if (y && z) spin(g4, d);
			case 3:
				spin(g3, d);
				if (z) spin(g4, -d);
				if (y) spin(g2, -d);
				if (y && x) spin(g1, d);
				break;
			case 4:
				spin(g4, d);
				if (z) spin(g3, -d);
				if (z && y) spin(g2, d);
				if (z && y && x) spin(g1, -d);
				break;
			}
		}
		// N극은 0, S극은 1
		int ans = (g1.get(0) - '0') + (g2.get(0) - '0') * 2 + (g3.get(0) - '0') * 4 + (g4.get(0) - '0') * 8;
		System.out.println(ans);
	}

	static void spin(LinkedList<Character> g, int d) {
		if (d == 1) g.addFirst(g.removeLast());
		else g.addLast(g.removeFirst());
	}
}
