import java.util.ArrayList;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int[][] t = new int[4][];
		for (int i = 0; i < 4; i++)
			t[i] = scan.next().chars().map(c -> c - 48).toArray();
		int k = scan.nextInt();
		for (int z = 0; z < k; z++) {
			int n = scan.nextInt() - 1, d = scan.nextInt();
			ArrayList<int[]> job = new ArrayList<>(); //돌릴 톱니들
			job.add(new int[] { n, d });
			for (int i = n - 1; i >= 0 && t[i][2] != t[i + 1][6]; i--)
				job.add(new int[] { i, -d });
			for (int i = n + 1; i < 4 && t[i][6] != t[i - 1][2]; i++)
				job.add(new int[] { i, (i - n) % 2 == 1 ? -d : d });
			for (int[] p : job) {
				int[] a = t[p[0]];
				if (p[1] == 1) {
					int last = a[7];
					for (int j = 7; j > 0; j--) a[j] = a[j - 1];
					a[0] = last;
				} else {
					for (int j = 0; j < 7; j++) a[j] = a[j + 1];
					a[7] = a[0];
				}
			}
		}
		System.out.println(t[0][0] + 2 * t[1][0] + 4 * t[2][0] + 8 * t[3][0]);
	}
}
