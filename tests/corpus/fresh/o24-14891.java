import java.util.Scanner;

/*
 * 톱니바퀴 - 푸는중
 * 1) 맞닿은 극 확인
 * 2) 회전
 * 3) 점수
 */
public class Main {
	static char[][] arr = new char[4][8];

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		for (int i = 0; i < arr.length; i++)
			arr[i] = s.nextLine().toCharArray();
		int K = s.nextInt();

		for (int z = 0; z < K; z++) {
			int n = s.nextInt() - 1, d = s.nextInt();
			int[] dd = { 0, 0, 0, 0 };
			dd[n] = d;
			for (int i = n; i < 3; i++)
				if (check(i, i + 1)) dd[i + 1] = -dd[i];
			for (int i = n; i > 0; i--)
				if (check(i - 1, i)) dd[i - 1] = -dd[i];
			for (int i = 0; i < 4; i++)
				turn(arr[i], dd[i]);
		}

		int sum = 0;
		for (int i = 0, p = 1; i < 4; i++, p *= 2)
			if (arr[i][0] == 1) sum += p;
		System.out.println(sum);
	}// main

	static boolean check(int a, int b) {
		if (arr[a][2] != arr[b][6])
			return true;
		else if (arr[a][2] == arr[b][6])
			return false;
	}// check

	static void turn(char[] g, int d) {
		if (d == 1) {
			char last = g[7];
			System.arraycopy(g, 0, g, 1, 7);
			g[0] = last;
		} else if (d == -1) {
			// 반시계는 나중에
		}
	}// turn
}
