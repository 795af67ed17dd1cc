import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;

public class Main {
	static ArrayList<ArrayList<Character>> list = new ArrayList<>();
	static boolean[] v;

	static void dfs(int n, int d) {
		v[n] = true;
		if (n + 1 < 4 && !v[n + 1] && !list.get(n).get(2).equals(list.get(n + 1).get(6)))
			dfs(n + 1, -d);
		if (n - 1 >= 0 && !v[n - 1] && !list.get(n).get(6).equals(list.get(n - 1).get(2)))
			dfs(n - 1, -d);

		ArrayList<Character> now = list.get(n);
		if (d == 1) now.add(0, now.remove(7));
		else now.add(now.remove(0));
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) {
			list.add(new ArrayList<>());
			for (char c : br.readLine().toCharArray()) list.get(i).add(c);
		}
		int k = Integer.parseInt(br.readLine());
		for (int i = 0; i < k; i++) {
			String[] sp = br.readLine().split(" ");
			v = new boolean[4];
			dfs(Integer.parseInt(sp[0]) - 1, Integer.parseInt(sp[1]));
		}

		int result = 0;
		for (int i = 0; i < 4; i++) {
			System.out.println(list.get(i));
		}
	}
}
