import java.util.Scanner;
import java.io.FileInputStream;

class Solution
{
	static class Magnet {
		int[] nal = new int[8];
		int red = 0; // 빨간 화살표 위치

		int at(int off) {
			return nal[(red + off) % 8];
		}
		void turn(int d) {
			red = (red + d + 8) % 8;
		}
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
			Magnet[] m = new Magnet[4];
			for(int i=0;i<4;i++) {
				m[i] = new Magnet();
				for(int j=0;j<8;j++) m[i].nal[j] = sc.nextInt();
			}
			for(int k=0;k<K;k++) {
				int n = sc.nextInt()-1;
				int d = sc.nextInt();
				boolean[] stick = new boolean[3];
				for(int i=0;i<3;i++) stick[i] = m[i].at(2) != m[i+1].at(6);

				m[n].turn(d);
				for(int i=n, e=-d; i<3 && stick[i]; i++, e=-e) m[i+1].turn(e);
				for(int i=n-1, e=-d; i>=0 && stick[i]; i--, e=-e) m[i].turn(e);
			}
			int dap = 0;
			for(int i=0;i<4;i++) dap += m[i].at(0) << i;
			System.out.println("#" + test_case + dap);
		}
	}
}
