import java.util.Scanner;

public class Main {
	static class Topni {
		String s;
		int will; // 이번턴 방향

		Topni(String s) { this.s = s; }
		char l() { return s.charAt(6); }
		char r() { return s.charAt(2); }
		void move() {
			if (will == 1) s = s.substring(7) + s.substring(0, 7);
			if (will == -1) s = s.substring(1) + s.substring(0, 1);
			will = 0;
		}
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		int t = scan.nextInt();
		Topni[] arr = new Topni[t];
		for (int i = 0; i < t; i++) {
			arr[i] = new Topni(scan.nextLine());
		}
		int k = scan.nextInt();
		for (int q = 0; q < k; q++) {
			int n = scan.nextInt() - 1;
			arr[n].will = scan.nextInt();
			for (int i = n; i + 1 < t && arr[i].r() != arr[i + 1].l(); i++)
				arr[i + 1].will = -arr[i].will;
			for (int i = n; i - 1 >= 0 && arr[i].l() != arr[i - 1].r(); i--)
				arr[i - 1].will = -arr[i].will;
			for (Topni x : arr) x.move();
		}
		int count = 0;
		for (Topni x : arr) if (x.s.charAt(0) == '1') count++;
		System.out.println(count);
		scan.close();
	}
}
