import java.io.*;

public class Main {
	static String[] w = new String[5];

	// 두 배로 붙여서 자르기
	static void spin(int n, int d) {
		int from = d == 1 ? 7 : -d;
		w[n] = (w[n] + w[n]).substring(from, from + 8);
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 1; i <= 4; i++) w[i] = br.readLine().trim();
		int k = Integer.parseInt(br.readLine().trim());
		while (k-- > 0) {
			String line = br.readLine();
			int n = line.charAt(0) - '0';
			int d = line.charAt(2) - '0';
			String[] old = w.clone();
			spin(n, d);
			int x = d;
			for (int i = n + 1; i <= 4 && old[i].charAt(6) != old[i - 1].charAt(2); i++) {
				x = -x;
				spin(i, x);
			}
			x = d;
			for (int i = n - 1; i >= 1 && old[i].charAt(2) != old[n].charAt(6); i--) {
				x = -x;
				spin(i, x);
			}
		}
		int res = 0;
		for (int i = 1; i < 5; i++) if (w[i].charAt(0) == '1') res += 1 << i - 1;
		System.out.println(res);
	}
}
