import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int T = s.nextInt();
		char[][] a = new char[T][];
		for (int i = 0; i < T; i++)
			a[i] = s.next().toCharArray();

		int K = s.nextInt();
		for (int z = 0; z < K; z++) {
			int p = s.nextInt() - 1;
			int d = s.nextInt();

			int start = p;
			int end = p;
			while (start - 1 >= 0 && a[start - 1][2] != a[start][6]) start--;
			while (end + 1 < T && a[end][2] != a[end + 1][6]) end++;

			for (int i = start; i <= end; i++) {
				boolean clock = (d == 1);
				if ((i - p) % 2 == 1) clock = !clock; // 한칸마다 반대
				char[] c = a[i];
				if (clock)
					a[i] = new char[] { c[7], c[0], c[1], c[2], c[3], c[4], c[5], c[6] };
				else
					a[i] = new char[] { c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[0] };
			}
		}

		int dap = 0;
		for (int i = 0; i < T; i++)
			if (a[i][0] == '1') dap++;
		System.out.println(dap);
	}

}
