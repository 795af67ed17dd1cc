import java.io.*;
import java.util.*;

public class Solution {
	static int[] m = new int[4];

	static int get(int n, int p) {
		return m[n] >> p & 1;
	}

	public static void main(String[] args) throws Exception {
		System.setIn(new FileInputStream("res/input_4013.txt"));
		Scanner sc = new Scanner(System.in);
		StringBuilder sb = new StringBuilder();
		int TC = sc.nextInt();
		for (int t = 1; t <= TC; t++) {
			int K = sc.nextInt();
			for (int i = 0; i < 4; i++) {
				m[i] = 0;
				for (int j = 0; j < 8; j++) m[i] |= sc.nextInt() << j;
			}
			while (K-- > 0) {
				int n = sc.nextInt() - 1, d = sc.nextInt();
				int s = n, e = n;
				while (s > 0 && get(s, 6) == get(s - 1, 2)) s--;
				while (e < 3 && get(e, 2) == get(e + 1, 6)) e++;
				for (int i = s; i <= e; i++) {
					int nd = Math.abs(i - n) % 2 == 0 ? d : -d;
					if (nd == 1) m[i] = (m[i] << 1 | m[i] >> 7) & 255;
					else m[i] = (m[i] >> 1 | m[i] << 7) & 255;
				}
			}
			int ans = 0;
			for (int i = 0; i < 4; i++) ans += get(i, 0) << i;
			sb.append("#").append(t).append(" ").append(ans);
		}
		System.out.println(sb);
	}
}
