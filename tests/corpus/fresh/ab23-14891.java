import java.util.Scanner;
//import java.util.Deque;
//import java.util.ArrayDeque;

public class Main
{
	public static void main(String args[])
	{
		Scanner s = new Scanner(System.in);
		StringBuffer[] tob = new StringBuffer[4];
		int[] bang = new int[4];
		int i, j, k, n, jumsu = 0;
		boolean ok = true;

		for(i=0; i<4; i++) tob[i] = new StringBuffer(s.next());
		k = s.nextInt();

		for(i=0; i<k; i++)
		{
			n = s.nextInt()-1;
			bang[n] = s.nextInt();

			for(j=n; j<3; j++)
			{
				if(tob[j].charAt(2) == tob[j+1].charAt(6)) break; //같은극
				bang[j+1] = bang[j]*(-1);
			}
			for(j=n; j>0; j--)
			{
				if(tob[j].charAt(6) == tob[j-1].charAt(2)) break;
				bang[j-1] = bang[j]*(-1);
			}

			//한꺼번에 돌리기
			for(j=0; j<4; j++)
			{
				if(bang[j] == 1)
				{
					tob[j].insert(0, tob[j].charAt(7));
					tob[j].deleteCharAt(8);
				}
				else if(bang[j] == -1)
				{
					tob[j].append(tob[j].charAt(0));
					tob[j].deleteCharAt(0);
				}
			}
		}

		if(tob[0].charAt(0) == '1') jumsu += 1;
		if(tob[1].charAt(0) == '1') jumsu += 2;
		if(tob[2].charAt(0) == '1') jumsu += 4;
		if(tob[3].charAt(0) == '1') jumsu += 8;
		System.out.println(jumsu);
	}
}
