import java.io.*;
import java.util.*;

class Solution
{
	static int[][] m;
	static StringBuilder sb = new StringBuilder();

	public static void main(String args[]) throws Exception
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st;
		int T = Integer.parseInt(br.readLine().trim());
		for(int t = 1; t <= T; t++)
		{
			int K = Integer.parseInt(br.readLine().trim());
			m = new int[5][8];
			for(int i=1;i<5;i++) {
				st = new StringTokenizer(br.readLine());
				for(int j=0;j<8;j++) m[i][j] = Integer.parseInt(st.nextToken());
			}
			for(int k=0;k<K;k++) {
				st = new StringTokenizer(br.readLine());
				int n = Integer.parseInt(st.nextToken());
				int d = Integer.parseInt(st.nextToken());
				boolean[] boot = new boolean[5]; //붙어있는지
				boot[n] = true;
				for(int i=n;i<4;i++) boot[i+1] = boot[i] && m[i][2]==m[i+1][6];
				for(int i=n;i>1;i--) boot[i-1] = boot[i] && m[i][6]==m[i-1][2];
				for(int i=1;i<5;i++) {
					if(boot[i]) dolrigi(m[i], d);
				}
			}
			int ans = m[1][0] + m[2][0]*2 + m[3][0]*4 + m[4][0]*8;
			sb.append("#").append(t).append(ans).append("\n");
		}
		System.out.print(sb);
	}

	static void dolrigi(int[] a, int d) {
		if(d==1) {
			int last = a[7];
			for(int i=7;i>0;i--) a[i]=a[i-1];
			a[0]=last;
		}else {
			for(int i=0;i<7;i++) a[i]=a[i+1];
			a[7]=a[0];
		}
	}
}
