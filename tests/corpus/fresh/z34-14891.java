import java.util.*;

public class Main {
	static char[][] t = new char[5][];

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		for(int i=1; i<=4; i++) {
			t[i] = scan.nextLine().toCharArray();
		}
		int K = scan.nextInt();
		int cnt = 0;

		for(int i=0; i<K; i++) {
			int num = scan.nextInt();
			int dir = scan.nextInt();
			rotate(num, dir);

			if(num == 1) {
				if(t[1][2] != t[2][6]) {
					rotate(2, -dir);
					if(t[2][2] != t[3][6]) {
						rotate(3, dir);
						if(t[3][2] != t[4][6]) rotate(4, -dir);
					}
				}
			}
			else if(num == 2) {
				if(t[1][2] != t[2][6]) rotate(1, -dir);
				if(t[2][2] != t[3][6]) {
					rotate(3, -dir);
					if(t[3][2] != t[4][6]) rotate(4, dir);
				}
			}
			else if(num == 3) {
				
			}
			else {
				
			}
		}
		System.out.println("" + (t[1][0]-'0') + (t[2][0]-'0')*2 + (t[3][0]-'0')*4 + (t[4][0]-'0')*8);
	}

	public static void rotate(int n, int dir) {
		char[] copy = t[n].clone();
		for(int i=0; i<8; i++) {
			if(dir == 1) t[n][(i+1)%8] = copy[i];
			else t[n][i] = copy[(i+1)%8];
		}
	}
}
