import java.util.*;

public class Main {

	static class Wheel {
		ArrayList<Integer> pole = new ArrayList<Integer>();
		boolean done;

		void cw() {
			int last = pole.remove(7);
			pole.add(0, last);
		}

		void ccw() {
			int first = pole.remove(0);
			pole.add(first);
		}
	}

	static Wheel[] w = new Wheel[5];
	static int K;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);

		for (int i = 1; i < 5; i++) {
			String line = sc.next();
			for (int j = 0; j < 8; j++) {
				w[i].pole.add(Character.getNumericValue(line.charAt(j)));
			}
		}
		K = sc.nextInt();

		for (int i = 0; i < K; i++) {
			int no = sc.nextInt();
			int way = sc.nextInt();
			for (int j = 1; j < 5; j++) w[j].done = false;
			run(no, way);
		}
		System.out.println(score());
	}

	static void run(int no, int way) {
		int l = w[no].pole.get(6);
		int r = w[no].pole.get(2);

		if (no - 1 >= 1) {
			int x = w[no - 1].pole.get(2);
			if (x != l) run(no - 1, -way);
		}
		if (no + 1 <= 4) {
			int x = w[no + 1].pole.get(6);
			if (x != r) run(no + 1, -way);
		}

		if (way == 1) w[no].cw();
		else w[no].ccw();
		w[no].done = true;
	}

	static int score() {
		int sum = 0;
//		for (int i = 1; i < 5; i++) {
//			if (w[i].pole.get(0)
//		}
		return sum;
	}
}
