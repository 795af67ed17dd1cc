import java.io.*;
import java.util.*;

public class Main {
	static int T, K;
	static char[][] arr;
	static int[] head; // 12시 방향 인덱스
	static StringBuilder sb = new StringBuilder();

	static char get(int n, int p) {
		return arr[n][(head[n] + p) % 8];
	}

	static void move(int n, int d) {
		if (d == 1) {
			head[n] = (head[n] - 1) % 8;
		} else if (d == -1) {
			head[n] = (head[n] + 1) % 8;
		}
	}

	static void solve(int n, int d) {
		ArrayList<int[]> list = new ArrayList<>();
		list.add(new int[] { n, d });
		for (int i = n + 1; i <= T; i++) {
			if (get(i - 1, 2) == get(i, 6))
				continue;
			// 거리가 짝수면 같은 방향
			if ((i - n) % 2 == 0)
				list.add(new int[] { i, d });
			else
				list.add(new int[] { i, -d });
		}
		for (int i = n - 1; i >= 1; i--) {
			if (get(i + 1, 6) == get(i, 2))
				continue;
			if ((n - i) % 2 == 0)
				list.add(new int[] { i, d });
			else
				list.add(new int[] { i, -d });
		}
		for (int[] x : list) {
			move(x[0], x[1]);
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		T = Integer.parseInt(br.readLine());
		arr = new char[T + 1][8];
		head = new int[T + 1];
		for (int i = 1; i <= T; i++) {
			arr[i] = br.readLine().toCharArray();
		}
		K = Integer.parseInt(br.readLine());
		for (int i = 0; i < K; i++) {
			String[] in = br.readLine().split(" ");
			solve(Integer.parseInt(in[0]), Integer.parseInt(in[1]));
//			System.out.println(Arrays.toString(head));
		}
		int count = 0;
		for (int i = 1; i <= T; i++) {
			if (arr[i][0] == '1')
				count++;
		}
		sb.append(count);
		System.out.println(sb);
	}
}
