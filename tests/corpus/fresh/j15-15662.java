import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
	static int T;
	static int[][] arr;

	public static void main(String[] args) throws Exception {
		// TODO Auto-generated method stub
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		T = Integer.parseInt(in.readLine());
		arr = new int[T][8];
		for (int i = 0; i < T; i++) {
			String line = in.readLine();
			for (int j = 0; j < 8; j++) arr[i][j] = line.charAt(j) - '0';
		}
		int K = Integer.parseInt(in.readLine());
		for (int i = 0; i < K; i++) {
			String[] sp = in.readLine().split(" ");
			int n = Integer.parseInt(sp[0]) - 1, d = Integer.parseInt(sp[1]);
			left(n - 1, -d);
			right(n + 1, -d);
			rotation(n, d);
			// System.out.println(Arrays.deepToString(arr));
		}
		int result = 0;
		for (int i = 0; i < T; i++) result += arr[i][0] * (1 << i);
		System.out.println(result);
	}

	static void left(int n, int d) {
		if (n < 0 || arr[n][2] == arr[n + 1][6]) return;
		left(n - 1, d);
		rotation(n, d);
	}

	static void right(int n, int d) {
		if (n > 3 || arr[n][6] == arr[n - 1][2]) return;
		right(n + 1, -d);
		rotation(n, d);
	}

	static void rotation(int n, int d) { // 한칸 회전
		int[] copy = arr[n].clone();
		for (int i = 0; i < 8; i++) arr[n][(i + d + 8) % 8] = copy[i];
	}
}
