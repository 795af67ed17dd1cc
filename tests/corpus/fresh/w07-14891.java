import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {

	static int[][] arr = new int[4][8];
	static boolean[] visited = new boolean[4];
	static int cnt = 0;

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) {
			String str = br.readLine();
			for (int j = 0; j < 8; j++) {
				arr[i][j] = str.charAt(j);
			}
		}
		int K = Integer.parseInt(br.readLine());
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int n = Integer.parseInt(st.nextToken());
			int d = Integer.parseInt(st.nextToken());
			dfs(n - 1, d);

			for (int j = 0; j < 4; j++) {
				System.out.println(Arrays.toString(arr[j]));
			}
			System.out.println("--------------------");
		}

		int result = 0;
		int point = 1;
		for (int i = 0; i < 4; i++) {
			if (arr[i][0] == 1)
				result += point;
			point *= 2;
		}
		System.out.println(result);
	}

	private static void dfs(int n, int d) {
		visited[n] = true;
		cnt++;
		if (n - 1 >= 0 && !visited[n - 1]) {
			if (arr[n][6] != arr[n - 1][2]) {
				dfs(n - 1, d * -1);
			}
		}
		if (n + 1 < 4 && !visited[n + 1]) {
			if (arr[n][2] != arr[n + 1][6]) {
				dfs(n + 1, d * -1);
			}
		}
		rotate(n, d);
	}

	private static void rotate(int n, int d) {
		if (d == 1) { // 시계방향
			int tmp = arr[n][7];
			for (int i = 1; i < 8; i++) {
				arr[n][i] = arr[n][i - 1];
			}
			arr[n][0] = tmp;
		} else { // 반시계방향
			int tmp = arr[n][0];
			for (int i = 1; i < 8; i++) {
				arr[n][i - 1] = arr[n][i];
			}
			arr[n][7] = tmp;
		}
	}

	private static boolean isSame(int a, int b) {
		// TODO Auto-generated method stub
		return false;
	}

}
