import java.io.*;
import java.util.*;

class Solution
{
	static final int N = 0, S = 1;

	public static void main(String args[]) throws Exception
	{
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(in.readLine().trim());
		for(int test_case = 1; test_case <= T; test_case++)
		{
			int K = Integer.parseInt(in.readLine().trim());
			int[][] m = new int[4][8];
			for(int i=0;i<4;i++) {
				String line = in.readLine();
				for(int j=0;j<8;j++) m[i][j] = line.charAt(j)-'0';
			}
			for(int k=0;k<K;k++) {
				StringTokenizer st = new StringTokenizer(in.readLine());
				int no = Integer.parseInt(st.nextToken())-1;
				int[] way = new int[4];
				way[no] = Integer.parseInt(st.nextToken());
				for(int i=no;i<3;i++) if(m[i][2]!=m[i+1][6]) way[i+1] = -way[i];
				for(int i=no;i>0;i--) if(m[i][6]!=m[i-1][2]) way[i-1] = -way[i];
				//System.out.println(Arrays.toString(way));
				for(int i=0;i<4;i++) {
					int[] tmp = new int[8];
					if(way[i]==1) {
						for(int j=0;j<8;j++) tmp[(j+1)%8] = m[i][j];
					}else {
						for(int j=0;j<8;j++) tmp[j] = m[i][(j+1)%8];
					}
					m[i] = tmp;
				}
			}
			int total = 0;
			for(int i=0;i<4;i++) if(m[i][0]==S) total += i+1;
			sb.append("#").append(test_case).append(" ").append(total).append("\n");
		}
		System.out.print(sb);
	}
}
