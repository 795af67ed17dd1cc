import java.util.Scanner;

class Solution
{
	static int[][] nal = new int[4][8];
	static int[] arrow = new int[4]; //빨간 화살표

	static int get(int i, int off) {
		return nal[i][(arrow[i]+off)%8];
	}

	public static void main(String args[]) throws Exception
	{
		//System.setIn(new FileInputStream("res/input.txt"));
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int test_case = 1; test_case <= T; test_case++)
		{
			int K = sc.nextInt();
			for(int i=0; i<4; i++)
				for(int j=0; j<8; j++)
					nal[i][j] = sc.nextInt();

			while(K>0) {
				int m = sc.nextInt()-1;
				int r = sc.nextInt();
				int tmp[] = {0,0,0,0};
				tmp[m] = r;
				for(int i=m; i<3; i++)
					if(get(i,2)+get(i+1,6)==1) tmp[i+1] = -tmp[i];
				for(int i=m; i>0; i--)
					if(get(i,6)+get(i-1,2)==1) tmp[i-1] = -tmp[i];

				for(int i=0; i<4; i++) {
					arrow[i] += tmp[i];
					if(arrow[i]==8) arrow[i]=0;
					if(arrow[i]==-1) arrow[i]=7;
				}
				K--;
			}
			int total = get(0,0)+2*get(1,0)+4*get(2,0)+8*get(3,0);
			System.out.println("#"+test_case+" "+total);
		}
	}
}
