import java.io.*;

public class Main {
	static class Topni {
		String s;
		Topni(String s) { this.s = s; }
		String left() { return s.substring(6, 7); }
		String right() { return s.substring(2, 3); }
		void turn(int d) {
			if (d == 1) s = s.substring(7) + s.substring(0, 6);
			else s = s.substring(1) + s.charAt(0);
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		Topni[] t = new Topni[5];
		for (int i = 1; i <= 4; i++) t[i] = new Topni(br.readLine());
		int k = Integer.parseInt(br.readLine());
		for (int i = 0; i < k; i++) {
			String[] in = br.readLine().split(" ");
			int n = Integer.parseInt(in[0]);
			int d = Integer.parseInt(in[1]);
			int[] dirs = new int[5];
			dirs[n] = d;
			for (int j = n; j < 4; j++) {
				if (t[j].right() != t[j + 1].left()) dirs[j + 1] = -dirs[j];
			}
			// 왼쪽은 밥먹고

			for (int j = 1; j <= 4; j++) {
				if (dirs[j] != 0) t[j].turn(dirs[j]);
			}
		}
		int sum = 0;
		for (int i = 1; i <= 4; i++) {
			System.out.println(i + "번 : " + t[i].s);
			if (t[i].s.charAt(0) == '1') sum += 1 << (i - 1);
		}
		System.out.println(sum);
	}
}
