import java.io.*;

public class Main {
	static class Topni {
		static int[] nal; // 날 8개

		Topni(String s) {
			nal = new int[8];
			for (int i = 0; i < 8; i++) nal[i] = s.charAt(i) - '0';
		}

		void rotate(int d) {
			int[] old = nal.clone();
			for (int i = 0; i < 8; i++) nal[i] = old[(i - d + 8) % 8];
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		Topni[] t = new Topni[4];
		for (int i = 0; i < 4; i++) t[i] = new Topni(in.readLine());
		int K = Integer.parseInt(in.readLine().trim());
		for (int k = 0; k < K; k++) {
			String[] sp = in.readLine().split(" ");
			int n = Integer.parseInt(sp[0]) - 1;
			int[] dirs = new int[4];
			dirs[n] = Integer.parseInt(sp[1]);
			for (int i = n; i < 3; i++) dirs[i + 1] = t[i].nal[2] == t[i + 1].nal[6] ? 0 : -dirs[i];
			for (int i = n; i > 0; i--) dirs[i - 1] = t[i].nal[6] == t[i - 1].nal[2] ? 0 : -dirs[i];
			for (int i = 0; i < 4; i++) t[i].rotate(dirs[i]);
		}
		int ans = 0;
		for (int i = 0, w = 1; i < 4; i++, w *= 2) ans += t[i].nal[0] * w;
		System.out.println(ans);
	} // end of main
} // end of class
