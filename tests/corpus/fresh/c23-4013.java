import java.util.Scanner;
import java.io.FileInputStream;

class Solution
{
	static int[][] arr;
	static boolean[] sel;

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int test_case = 1; test_case <= T; test_case++)
		{
			int K = sc.nextInt();
			arr = new int[5][8];
			for(int r=1; r<5; r++)
				for(int c=0; c<8; c++)
					arr[r][c] = sc.nextInt();

			for(int i=0; i<K; i++) {
				sel = new boolean[5];
				func(sc.nextInt(), sc.nextInt());
			}

			int score = 0;
			if(arr[1][0]==1) score += 1;
			else if(arr[2][0]==1) score += 2;
			else if(arr[3][0]==1) score += 4;
			else if(arr[4][0]==1) score += 8;
			System.out.println("#"+test_case+" "+score);
		}
	}

	static void func(int n, int d) {
		sel[n] = true;
		//자성이 다르면 같이 회전
		if(n!=1 && !sel[n-1] && arr[n-1][2]+arr[n][6]==1) func(n-1, d*(-1));
		if(n!=4 && !sel[n+1] && arr[n+1][6]+arr[n][2]==1) func(n+1, d);

		if(d==1) {
			int tmp = arr[n][7];
			System.arraycopy(arr[n], 0, arr[n], 1, 7);
			arr[n][0] = tmp;
		}else {
			int tmp = arr[n][0];
			System.arraycopy(arr[n], 1, arr[n], 0, 7);
			arr[n][7] = tmp;
		}
	}
}
