import java.util.*;

class Solution
{
	static ArrayList<Integer>[] list;

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int test_case = 1; test_case <= T; test_case++)
		{
			list = new ArrayList[4];
			for(int i=0;i<4;i++) {
				list[i] = new ArrayList<>();
				for(int j=0;j<8;j++) list[i].add(sc.nextInt());
			}
			int K = sc.nextInt();
			for(int k=0;k<K;k++) {
				int n = sc.nextInt()-1;
				int d = sc.nextInt();
				left(n-1,-d);
				right(n+1,-d);
				spin(n,d);
			}
			int ans=0;
			for(int i=0;i<4;i++) ans += list[i].get(0)*(int)Math.pow(2,i);
			System.out.println("#"+test_case+" "+ans);
		}
	}
	static void left(int n,int d) {
		if(n<0 || list[n].get(2)==list[n+1].get(6)) return;
		left(n-1,-d);
		spin(n,d);
	}
	static void right(int n,int d) {
		if(n>3 || list[n].get(6)==list[n-1].get(2)) return;
		right(n+1,-d);
		spin(n,d);
	}
	static void spin(int n,int d) {
		if(d==1) {
			int x = list[n].remove(list[n].length-1);
			list[n].add(0,x);
		}else {
			int x = list[n].get(0);
			list[n].add(x);
		}
	}
}
