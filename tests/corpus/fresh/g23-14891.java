import java.util.LinkedList;
import java.util.Scanner;

class Topni {
	LinkedList<Integer> nal = new LinkedList<>();

	int getL() { return nal.get(6); }
	int getR() { return nal.get(2); }

	void go(int d) {
		if (d == 1) nal.addFirst(nal.pollLast());
		else nal.addLast(nal.pollFirst());
	}
}

public class Main {
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		Topni[] t = new Topni[4];
		for (int i = 0; i < 4; i++) {
			String s = scan.next();
			for (int j = 0; j < 8; j++) {
				t[i].nal.add(Integer.valueOf(s.charAt(j)));
			}
		}
		System.out.println("입력 완료");

		int k = scan.nextInt();
		for (int i = 0; i < k; i++) {
			int a = scan.nextInt() - 1;
			int b = scan.nextInt();
			if (a > 0 && t[a].getL() != t[a - 1].getR()) {
				t[a - 1].go(-b);
			}
			if (a < 3 && t[a].getR() != t[a + 1].getL()) {
				t[a + 1].go(-b);
			}
			t[a].go(b);
		}

		int ans = 0;
		for (int i = 0, p = 1; i < 4; i++, p *= 2) {
			if (t[i].nal.peek() == 1) ans += p;
		}
		System.out.println(ans);
	}
}
