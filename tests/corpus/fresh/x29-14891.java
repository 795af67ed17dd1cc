import java.util.*;

public class Main {
	static StringBuilder[] tob = new StringBuilder[4];

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		for (int i = 0; i < 4; i++)
			tob[i] = new StringBuilder(in.nextLine());

		int K = in.nextInt();
		for (int i = 0; i < K; i++) {
			String[] tmp = in.nextLine().split(" ");
			int a = Integer.parseInt(tmp[0]) - 1;
			int b = Integer.parseInt(tmp[1]);
			play(a, b);
		}
		System.out.println(getScore());
	}

	public static void play(int a, int b) {
		dolligi(a, b);
		if (a != 0) {
			if (tob[a].charAt(6) != tob[a - 1].charAt(2)) {
				dolligi(a - 1, b * -1);
				// play(a - 1, b * -1);
			}
		}
		if (a != 3) {
			if (tob[a].charAt(2) != tob[a + 1].charAt(6)) {
				dolligi(a + 1, b * -1);
				// play(a + 1, b * -1);
			}
		}
	}

	public static void dolligi(int a, int b) {
		if (b == 1) { // 맨 뒤를 앞으로
			char c = tob[a].charAt(7);
			tob[a].deleteCharAt(7).insert(0, c);
		} else { // 맨 앞을 뒤로
			char c = tob[a].charAt(0);
			tob[a].deleteCharAt(0).append(c);
		}
	}

	public static int getScore() {
		// TODO Auto-generated method stub
		return 0;
	}
}
