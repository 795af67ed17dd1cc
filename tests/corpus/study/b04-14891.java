import java.util.Scanner;

public class Main {
	static int[] one = new int[8];
	static int[] two = new int[8];
	static int[] three = new int[8];
	static int[] four = new int[8];

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		String s1 = sc.next();
		String s2 = sc.next();
		String s3 = sc.next();
		String s4 = sc.next();
		for(int i=0;i<8;i++) {
			one[i] = s1.charAt(i)-'0';
			two[i] = s2.charAt(i)-'0';
			three[i] = s3.charAt(i)-'0';
			four[i] = s4.charAt(i)-'0';
		}
		int K = sc.nextInt();
		for(int i=0;i<K;i++) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			boolean a = one[2]!=two[6];
			boolean b = two[2]!=three[6];
			boolean c = three[2]!=four[6];
			if(n==1) {
				turn(one,d);
				if(a) {
					turn(two,-d);
					if(b) {
						turn(three,d);
						if(c) turn(four,-d);
					}
				}
			}else if(n==2) {
				turn(two,d);
				if(a) turn(one,-d);
				if(b) {
					turn(three,-d);
					if(c) turn(four,-d);
				}
			}else if(n==3) {
				turn(three,d);
				if(c) turn(four,-d);
				if(b) {
					turn(two,-d);
					if(a) turn(one,d);
				}
			}else {
				turn(four,d);
				if(c) {
					turn(three,-d);
					if(b) {
						turn(two,d);
						if(c) turn(one,-d);
					}
				}
			}
		}
		int score = 0;
		if(one[0]==1) score+=1;
		if(two[0]==1) score+=2;
		if(three[0]==1) score+=3;
		if(four[0]==1) score+=4;
		System.out.println(score);
	}

	static void turn(int[] arr, int d) {
		if(d==1) {
			int temp = arr[7];
			for(int i=1;i<8;i++) {
				arr[i] = arr[i-1];
			}
			arr[0] = temp;
		}else {
			int temp = arr[0];
			for(int i=0;i<7;i++) {
				arr[i] = arr[i+1];
			}
			arr[7] = temp;
		}
	}
}
