import java.util.*;

/*
 * 비트마스킹으로 풀어보기
 * 12시 방향 = 최상위 비트(7)
 */
public class Main {
	static int[] bit = new int[4];

	static int tooth(int g, int pos) {
		return (bit[g] >> (7 - pos)) & 1;
	}

	static void cw(int g) {
		bit[g] = (bit[g] >> 1) | ((bit[g] & 1) << 7);
	}

	static void ccw(int g) {
		bit[g] = (bit[g] << 1) & 0xFF;
		bit[g] |= tooth(g, 0); // 밀려난 비트 맨 뒤로
	}

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		for (int i = 0; i < 4; i++) bit[i] = Integer.parseInt(s.next(), 2);

		for (int k = s.nextInt(); k > 0; k--) {
			int g = s.nextInt() - 1, d = s.nextInt();
			int from = g, to = g;
			while (from > 0 && (tooth(from, 6) ^ tooth(from - 1, 2)) == 1) from--;
			while (to < 3 && (tooth(to, 2) ^ tooth(to + 1, 6)) == 1) to++;

			for (int i = from; i <= to; i++) {
				boolean same = Math.abs(i - g) % 2 == 0;
				if (same == (d == 1)) cw(i);
				else ccw(i);
//				System.out.println(i + " : " + Integer.toBinaryString(bit[i]));
			}
		}

		int total = 0;
		for (int i = 0; i < 4; i++) total |= tooth(i, 0) << i;
		System.out.println(total);
		s.close();
	}
}
