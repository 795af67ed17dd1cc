import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
	static String[] top = new String[5];

	static void turn(int n, int d) {
		String s = top[n];
		if (d == 1) {
			s.substring(7).concat(s.substring(0, 7));
		} else {
			s = s.substring(1).concat(s.substring(0, 1));
		}
		top[n] = s;
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 1; i <= 4; i++) top[i] = br.readLine();
		int K = Integer.parseInt(br.readLine());

		for (int t = 0; t < K; t++) {
			String[] in = br.readLine().split(" ");
			int n = Integer.parseInt(in[0]);
			int d = Integer.parseInt(in[1]);

			boolean[] diff = new boolean[5]; // i번과 i+1번
			for (int i = 1; i < 4; i++) {
				diff[i] = top[i].substring(2, 3) != top[i + 1].substring(6, 7);
			}
			turn(n, d);
			for (int i = n, x = -d; i < 4 && diff[i]; i++, x = -x) turn(i + 1, x);
			for (int i = n - 1, x = -d; i >= 1 && diff[i]; i--, x = -x) turn(i, x);
		}

		int sum = 0;
		for (int i = 1; i <= 4; i++) {
			//System.out.println(top[i]);
			if (top[i].substring(0, 1) == "1")
				sum += Math.pow(2, i - 1);
		}
		System.out.println(sum);
	}
}
