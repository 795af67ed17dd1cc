import java.util.Scanner;

public class Main {
	static class Topni {
		StringBuilder s;
		Topni(String x) { s = new StringBuilder(x); }
		char nine() { return s.charAt(6); }  // 9시
		char three() { return s.charAt(2); } // 3시
		void move(int d) {
			if (d == 1) s.insert(0, s.charAt(7)).setLength(8);
			else if (d == -1) s.append(s.charAt(0)).deleteCharAt(0);
		}
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		Topni[] t = new Topni[4];
		for (int i = 0; i < t.length; i++) t[i] = new Topni(scan.nextLine());
		int num = scan.nextInt();

		for (int c = 0; c < num; c++) {
			String[] cmd = scan.nextLine().split(" ");
			int who = Integer.parseInt(cmd[0]) - 1;
			int[] how = new int[4];
			how[who] = Integer.parseInt(cmd[1]);
			for (int i = who + 1; i < 4; i++)
				how[i] = t[i - 1].three() == t[i].nine() ? 0 : -how[i - 1];
			for (int i = who - 1; i >= 0; i--)
				how[i] = t[i].three() == t[i + 1].nine() ? 0 : -how[i + 1];
			for (int i = 0; i < 4; i++) t[i].move(how[i]);
		}

		int total = 0;
		for (int i = 0; i < 4; i++)
			if (t[i].s.charAt(0) == '1') total += Math.pow(2, i);
		System.out.println(total);
		scan.close();
	}
}
