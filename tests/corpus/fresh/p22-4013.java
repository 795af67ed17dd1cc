import java.util.Scanner;

class Solution
{
	static int[][] nal;
	static int[] arrow; // 빨간 화살표 위치

	static int east(int m) { return nal[m][(arrow[m] + 2) % 8]; }
	static int west(int m) { return nal[m][(arrow[m] + 5) % 8]; }

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int test_case = 1; test_case <= T; test_case++)
		{
			int K = sc.nextInt();
			nal = new int[4][8];
			arrow = new int[4];
			for(int r = 0; r < 4; r++)
				for(int c = 0; c < 8; c++)
					nal[r][c] = sc.nextInt();

			for(int k = 0; k < K; k++) {
				int m = sc.nextInt();
				int d = sc.nextInt();
				int d1 = 0, d2 = 0, d3 = 0, d4 = 0;
				if(m == 1) {
					d1 = d;
					if(east(0) != west(1)) d2 = -d1;
					if(east(1) != west(2)) d3 = -d2;
					if(east(2) != west(3)) d4 = -d3;
				} else if(m == 2) {
					d2 = d;
					if(east(0) != west(1)) d1 = -d2;
					if(east(1) != west(2)) d3 = -d2;
					if(east(2) != west(3)) d4 = -d3;
				} else if(m == 3) {
					d3 = d;
					if(east(2) != west(3)) d4 = -d3;
					if(east(1) != west(2)) d2 = -d3;
					if(east(0) != west(1)) d1 = -d2;
				} else {
					d4 = d;
					if(east(2) != west(3)) d3 = -d4;
					if(east(1) != west(2)) d2 = -d3;
					if(east(0) != west(1)) d1 = -d2;
				}
				// 자석 대신 화살표를 옮긴다
				int[] ds = {d1, d2, d3, d4};
				for(int r = 0; r < 4; r++)
					arrow[r] = (arrow[r] + ds[r] + 8) % 8;
			}

			int sum = 0;
			for(int r = 0; r < 4; r++)
				if(nal[r][arrow[r]] == 1) sum += (int) Math.pow(2, r);
			System.out.println("#" + test_case + " " + sum);
		}
	}
}
