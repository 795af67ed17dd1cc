import java.util.Scanner;

public class Main {
	static int[][] gear = new int[4][8];
	static int[] isTurn;

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			String str = scan.next();
			for (int j = 0; j < str.length; j++) {
				gear[i][j] = str.charAt(j) - '0';
			}
		}
		int k = scan.nextInt();
		for (int i = 0; i < k; i++) {
			int num = scan.nextInt() - 1;
			int dir = scan.nextInt();
			isTurn = new int[4];
			check(num, dir);
			for (int j = 0; j < 4; j++) {
				if (isTurn[j] != 0) turn(j, isTurn[j]);
			}
		}
		System.out.println(getScore());
	}

	// 1) 돌아갈 바퀴 표시
	static void check(int num, int dir) {
		isTurn[num] = dir;
		if (num < 3 && gear[num][2] != gear[num + 1][6]) {
			check(num + 1, dir * -1);
		}
	}

	// 2) 회전
	static void turn(int num, int dir) {
		if (dir == 1) {
			int temp = gear[num][7];
			for (int i = 7; i > 0; i--) gear[num][i] = gear[num][i - 1];
			gear[num][0] = temp;
		} else {

		}
	}

	// 3) 점수
	static int getScore() {
		int score = 0;
	}
}
