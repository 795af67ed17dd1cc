import java.util.Scanner;

public class Main {
	static int[][] map = new int[4][8];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int r = 0; r < 4; r++) {
			String str = sc.next();
			for (int c = 0; c < 8; c++)
				map[r][c] = str.charAt(c) - '0';
		}
		int K = sc.nextInt();
		for (int k = 0; k < K; k++) {
			int no = sc.nextInt() - 1;
			boolean sigye = sc.nextInt() == 1;
			int[][] before = map.clone(); // 돌리기 전 상태

			rotate(no, sigye);
			boolean flag = sigye;
			for (int r = no + 1; r < 4; r++) {
				if (before[r - 1][2] == before[r][6]) break;
				flag = !flag;
				rotate(r, flag);
			}
			flag = sigye;
			for (int r = no - 1; r >= 0; r--) {
				if (before[r + 1][6] == before[r][2]) break;
				flag = !flag;
				rotate(r, flag);
			}
//			System.out.println(Arrays.deepToString(map));
		}
		System.out.println(map[0][0] + 2 * map[1][0] + 4 * map[2][0] + 8 * map[3][0]);
		sc.close();
	}

	// 배열돌리기랑 비슷
	private static void rotate(int r, boolean sigye) {
		if (sigye) {
			int temp = map[r][7];
			for (int c = 1; c < 8; c++)
				map[r][c] = map[r][c - 1];
			map[r][0] = temp;
		} else {
			int temp = map[r][0];
			for (int c = 0; c < 7; c++)
				map[r][c] = map[r][c + 1];
			map[r][7] = temp;
		}
	}
}
