import java.util.Scanner;
import java.util.Collections;
import java.util.ArrayList;
import java.util.List;
import java.io.FileInputStream;

/*
   사용하는 클래스명이 Solution 이어야 하므로, 가급적 Solution.java 를 사용할 것을 권장합니다.
 */
class Solution
{
	static List<Integer>[] m;
	static int[] turn;

	public static void main(String args[]) throws Exception
	{
		Scanner sc = new Scanner(System.in);
		int T;
		T=sc.nextInt();

		for(int test_case = 1; test_case <= T; test_case++)
		{
			int K = sc.nextInt();
			m = new ArrayList[4];
			for(int i = 0; i < 4; i++) {
				m[i] = new ArrayList<Integer>();
				String[] sp = sc.nextLine().split(" ");
				for(int j = 0; j < 8; j++) {
					m[i].add(Integer.parseInt(sp[j]));
				}
			}

			for(int k = 0; k < K; k++) {
				int a = sc.nextInt() - 1;
				int b = sc.nextInt();
				turn = new int[] {9, 9, 9, 9}; // 9 = 안 돔
				turn[a] = b;
				for(int i = a; i < 3; i++) {
					if(m[i].get(2).equals(m[i+1].get(6))) break;
					turn[i+1] = -turn[i];
				}
				for(int i = a; i > 0; i--) {
					if(m[i].get(6).equals(m[i-1].get(2))) break;
					turn[i-1] = -turn[i];
				}
				for(int i = 0; i < 4; i++) {
					if(turn[i] == 1) {
						Collections.rotate(m[i], 1);
					}
					else if(turn[i] == 0) {
						Collections.rotate(m[i], -1);
					}
				}
			}

			String bin = "";
			for(int i = 0; i < 4; i++) {
				bin = bin + m[i].get(0);
			}
			int answer = Integer.parseInt(bin, 2);
			System.out.println("#" + test_case + " " + answer);
		}
	}
}
