import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {

	static char[][] tb = new char[5][];
	static int[] top = {0, 0, 0, 0, 0};

	static char get(int n, int p) {
		return tb[n][(top[n] + p) % 8];
	}

	public static void main(String[] args) {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 1; i <= 4; i++)
			tb[i] = in.readLine().toCharArray();

		int K = Integer.parseInt(in.readLine());
		for (int z = 0; z < K; z++) {
			String[] ab = in.readLine().split(" ");
			int a = Integer.parseInt(ab[0]);
			int b = Integer.parseInt(ab[1]);
			int[] m = new int[5];
			m[a] = b;
			for (int i = a + 1; i <= 4; i++)
				if (get(i - 1, 2) != get(i, 6)) m[i] = -m[i - 1];
			for (int i = a - 1; i >= 1; i--)
				if (get(i + 1, 6) != get(i, 2)) m[i] = -m[i + 1];
			// 시계방향이면 top이 한칸 뒤로
			for (int i = 1; i <= 4; i++)
				top[i] = (top[i] - m[i] + 8) % 8;
		}

		int ans = 0;
		for (int i = 1, p = 1; i <= 4; i++, p *= 2)
			if (get(i, 0) == '1') ans += p;
		System.out.println(ans);
	}
}
