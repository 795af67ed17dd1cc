import java.util.Scanner;

class Solution
{
	static int[][] arr;
	static int[] p;
	static boolean[] used;

	static int get(int n, int k) {
		return arr[n][(p[n] + k) % 8];
	}

	static void solve(int n, int d) {
		used[n] = true;
		if (n + 1 <= 4 && !used[n + 1]) {
			if (get(n, 2) != get(n + 1, 6)) solve(n + 1, d * -1);
		}
		if (n - 1 >= 1 && !used[n - 1]) {
			if (get(n, 6) != get(n - 1, 2)) solve(n - 1, d * -1);
		}
		// 시계방향이면 화살표가 한칸 뒤로
		p[n] = (p[n] - d) % 8;
	}

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();
		for(int test_case = 1; test_case <= T; test_case++)
		{
			int K = sc.nextInt();
			arr = new int[5][8];
			p = new int[5];
			used = new boolean[5];
			for (int i = 1; i < 5; i++)
				for (int j = 0; j < 8; j++)
					arr[i][j] = sc.nextInt();
			for (int i = 0; i < K; i++) {
				solve(sc.nextInt(), sc.nextInt());
			}
			int ans = get(1, 0) + get(2, 0) * 2 + get(3, 0) * 4 + get(4, 0) * 8;
			System.out.println(test_case + " " + ans);
		}
	}
}
