import java.util.Scanner;
import java.io.FileInputStream;

class Solution
{
	static int[][] mag;
	static boolean[] visited;
	static int K;

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int t = 0; t < T; t++)
		{
			K = sc.nextInt();
			mag = new int[4][8];
			visited = new boolean[4];
			for(int r=0;r<4;r++) {
				for(int c=0;c<8;c++) {
					mag[r][c] = sc.nextInt();
				}
			}
			int[][] orders = new int[K][2];
			for(int r=0;r<K;r++) {
				orders[r][0] = sc.nextInt()-1;
				orders[r][1] = sc.nextInt();
			}
			//////////////// 입력 완료 ////////////////

			for(int[] o : orders) {
				dfs(o[0], o[1]==1);
			}

			int ans = 0;
			for(int r=0, p=1;r<4;r++, p*=2) {
				ans += mag[r][0]*p;
			}
			System.out.println("#"+t+" "+ans);
		}
	}

	// cw : true면 시계방향
	static void dfs(int n, boolean cw) {
		visited[n] = true;
		if(n>0 && !visited[n-1] && mag[n][6]!=mag[n-1][2]) dfs(n-1, !cw);
		if(n<3 && !visited[n+1] && mag[n][2]!=mag[n+1][6]) dfs(n+1, !cw);
		roll(n, cw);
	}

	static void roll(int n, boolean cw) {
		int[] temp = mag[n]; // 원래 값 보관
		for(int c=0;c<8;c++) {
			if(cw) mag[n][c] = temp[(c+7)%8];
			else mag[n][c] = temp[(c+1)%8];
		}
		//System.out.println(n+" "+cw);
	}

//	static void roll2(int n) {
//		Queue<Integer> q = new LinkedList<>();
//		for(int c=0;c<8;c++) q.add(mag[n][c]);
//		q.add(q.poll());
//	}
}
