import java.util.Scanner;

public class Main {

	static char[][] map = new char[4][];
	static char[][] before;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			map[i] = sc.next().toCharArray();
		}
		int K = sc.nextInt();
		while (K-- > 0) {
			int idx = sc.nextInt() - 1;
			int dir = sc.nextInt();
			before = map.clone(); // 회전 전 상태
			rotate(idx, dir);
			for (int i = idx + 1, d = -dir; i < 4; i++, d = -d) {
				if (before[i - 1][2] == before[i][6]) break;
				rotate(i, d);
			}
			for (int i = idx - 1, d = -dir; i >= 0; i--, d = -d) {
				if (before[i + 1][6] == before[i][2]) break;
				rotate(i, d);
			}
		}
		int ans = 0;
		for (int i = 3; i >= 0; i--) {
			ans = ans * 2 + (map[i][0] - '0');
		}
		System.out.println(ans);
		sc.close();
	}

	static void rotate(int n, int d) {
		char[] tmp = new char[8];
		for (int i = 0; i < 8; i++) {
			tmp[(i + d + 8) % 8] = map[n][i];
		}
		System.arraycopy(tmp, 0, map[n], 0, 8);
	}
}
