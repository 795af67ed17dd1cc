import java.io.*;
import java.util.*;

public class Main {
	static ArrayList<ArrayList<Integer>> list = new ArrayList<>();
	static HashMap<Integer, Integer> todo = new HashMap<>();

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) {
			list.add(new ArrayList<>());
			for (String s : br.readLine().split("")) list.get(i).add(Integer.valueOf(s));
		}
		int K = Integer.parseInt(br.readLine());
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			todo.clear();
			find(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
			for (int key : todo.keySet()) {
				ArrayList<Integer> g = list.get(key);
				if (todo.get(key) == 1) {
					g.add(0, g.remove(7));
				} else {
					g.add(g.get(0));
				}
			}
//			System.out.println(list);
		}
		int answer = 0;
		for (int i = 0; i < 4; i++) answer += list.get(i).get(0) * (1 << i);
		System.out.println(answer);
	}

	// 돌아갈 톱니 찾기
	static void find(int n, int d) {
		if (todo.containsKey(n)) return;
		todo.put(n, d);
		int l = list.get(n).get(6), r = list.get(n).get(2);
		if (n > 0 && l != list.get(n - 1).get(2)) find(n - 1, -d);
		if (n < 4 && r != list.get(n + 1).get(6)) find(n + 1, -d);
	}
}
