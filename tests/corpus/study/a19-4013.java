import java.util.Arrays;
import java.util.Scanner;

class Solution
{
	static int[] m1, m2, m3, m4;

	static void spin(int[] m, int d) {
		int[] copy = m;
		for(int i=0; i<8; i++) {
			m[(i+d+8)%8] = copy[i];
		}
	}

	static boolean isMove(int a, int b) {
		if(a==b) return true;
		return false;
	}

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int test_case = 1; test_case <= T; test_case++)
		{
			int K = sc.nextInt();
			m1 = new int[8]; m2 = new int[8]; m3 = new int[8]; m4 = new int[8];
			for(int i=0; i<8; i++) m1[i] = sc.nextInt();
			for(int i=0; i<8; i++) m2[i] = sc.nextInt();
			for(int i=0; i<8; i++) m3[i] = sc.nextInt();
			for(int i=0; i<8; i++) m4[i] = sc.nextInt();

			for(int k=0; k<K; k++) {
				int n = sc.nextInt();
				int d = sc.nextInt();
				int d1=0, d2=0, d3=0, d4=0;
				if(n==1) { //1번 자석
					d1 = d;
					if(isMove(m1[2], m2[6])) d2 = -d1;
					if(isMove(m2[2], m3[6])) d3 = -d2;
					if(isMove(m3[2], m4[6])) d4 = -d3;
				}else if(n==2) { //2번 자석
					d2 = d;
					if(isMove(m2[6], m1[2])) d1 = -d2;
					if(isMove(m2[2], m3[6])) d3 = -d2;
					if(isMove(m3[2], m4[6])) d4 = -d3;
				}else if(n==3) { //3번 자석
					d3 = d;
					if(isMove(m3[2], m4[6])) d4 = -d3;
					if(isMove(m3[6], m2[2])) d2 = -d3;
					if(isMove(m2[6], m1[2])) d1 = -d2;
				}else { //3번 자석
					d4 = d;
					if(isMove(m4[6], m3[2])) d3 = -d4;
					if(isMove(m3[6], m2[2])) d2 = -d3;
					if(isMove(m2[2], m1[6])) d1 = -d2;
				}
				spin(m1,d1); spin(m2,d2); spin(m3,d3); spin(m4,d4);
			}
			System.out.println(Arrays.toString(m1));
			System.out.println("#"+test_case+" "+(m1[0]+m2[0]*2+m3[0]*4+m4[0]*8));
		}
	}
}
