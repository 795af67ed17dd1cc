import java.util.*;
import java.io.FileInputStream;

class Solution
{
	static LinkedList<Integer>[] mag;
	static int K, ans;

	public static void main(String args[]) throws Exception
	{
		//System.setIn(new FileInputStream("res/input.txt"));
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int test_case = 1; test_case <= T; test_case++)
		{
			K = sc.nextInt();
			mag = new LinkedList[4];
			for(int i=0;i<4;i++) {
				mag[i] = new LinkedList<>();
				for(int j=0;j<8;j++) mag[i].add(sc.nextInt());
			}
			for(int k=0;k<K;k++) {
				int no = sc.nextInt()-1;
				int[] rot = new int[4];
				rot[no] = sc.nextInt();
				// 자성이 다르면 반대로
				for(int i=no;i<3;i++)
					if(!mag[i].get(2).equals(mag[i+1].get(6))) rot[i+1] = -rot[i];
				for(int i=no;i>0;i--)
					if(!mag[i].get(6).equals(mag[i-1].get(2))) rot[i-1] = -rot[i];
				for(int i=0;i<4;i++) {
					if(rot[i]==1) mag[i].addFirst(mag[i].pollLast());
					else if(rot[i]==-1) mag[i].addLast(mag[i].pollFirst());
				}
			}
			for(int i=0;i<4;i++) {
				ans += mag[i].get(0) << i;
			}
			System.out.println("#"+test_case+" "+ans);
		}
	}
}
