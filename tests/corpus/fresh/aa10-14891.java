import java.util.Scanner;

class Topni {
	int[] t = new int[8];
	int left;
	int right;
	int num;
	Topni prev, next;

	Topni(String s, int num) {
		for (int i = 0; i < 8; i++) {
			t[i] = s.charAt(i) - '0';
		}
		this.num = num;
		update();
	}

	void update() {
		left = t[6];
		right = t[2];
	}

	void turn(int d) {
		if (d == -1) {
			int tmp = t[0];
			for (int i = 0; i < 7; i++) {
				t[i] = t[i + 1];
			}
			t[7] = tmp;
			return;
		}
		int tmp = t[7];
		for (int i = 7; i > 0; i--) {
			t[i] = t[i - 1];
		}
		t[0] = tmp;
		update();
	}

	// from : 0 시작, 1 왼쪽에서 옴, 2 오른쪽에서 옴
	void go(int d, int from) {
		if (from != 1 && prev != null) {
			if (prev.right != left) prev.go(-d, 2);
		}
		if (from != 2 && next != null) {
			if (next.left != right) next.go(-d, 1);
		}
		turn(d);
	}
}

public class Main {
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		Topni t1 = new Topni(sc.next(), 1);
		Topni t2 = new Topni(sc.next(), 2);
		Topni t3 = new Topni(sc.next(), 3);
		Topni t4 = new Topni(sc.next(), 4);
		t1.next = t2;
		t2.prev = t1;
		t2.next = t3;
		t3.prev = t2;
		t3.next = t4;
		t4.prev = t3;
		int K = sc.nextInt();
		for (int i = 0; i < K; i++) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			if (n == 1) t1.go(d, 0);
			else if (n == 2) t2.go(d, 0);
			else if (n == 3) t3.go(d, 0);
			else t4.go(d, 0);
		}
		int score = t1.t[0] + t2.t[0] * 2 + t3.t[0] * 4 + t4.t[0] * 8;
		System.out.println(score);
		sc.close();
	}
}
