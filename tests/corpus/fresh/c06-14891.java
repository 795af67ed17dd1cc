import java.util.*;

public class Main {
	static int[] t1 = new int[8];
	static int[] t2 = new int[8];
	static int[] t3 = new int[8];
	static int[] t4 = new int[8];

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		ipryeok(t1, sc.next());
		ipryeok(t2, sc.next());
		ipryeok(t3, sc.next());
		ipryeok(t4, sc.next());
		int k = sc.nextInt();

		for(int i=0;i<k;i++) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			boolean a = t1[2]!=t2[6]; //1-2
			boolean b = t2[2]!=t3[6]; //2-3
			boolean c = t3[2]!=t4[6]; //3-4

			switch(n) {
			case 1:
				dolligi(t1,d);
				if(a) {
					dolligi(t2,-d);
					if(b) {
						dolligi(t3,d);
						if(c) dolligi(t4,-d);
					}
				}
				break;
			case 2:
				dolligi(t2,d);
				if(a) dolligi(t1,-d);
				if(b) {
					dolligi(t3,-d);
					if(c) dolligi(t4,d);
				}
			case 3:
				dolligi(t3,d);
				if(c) dolligi(t4,-d);
				if(b) {
					dolligi(t2,-d);
					if(a) dolligi(t1,-d);
				}
				break;
			case 4:
				//내일 하기
				break;
			}
			System.out.println(Arrays.toString(t1));
		}

		int jumsu = 0;
		if(t1[0]==1) jumsu+=1;
		if(t2[0]==1) jumsu+=2;
		if(t3[0]==1) jumsu+=4;
		if(t4[0]==1) jumsu+=8;
		System.out.println(jumsu);
	}

	static void ipryeok(int[] t, String s) {
		for(int i=0;i<8;i++) {
			t[i] = s.charAt(i);
		}
	}

	static void dolligi(int[] t, int d) {
		int[] copy = t.clone();
		for(int i=0;i<8;i++) {
			t[(i+d+8)%8] = copy[i];
		}
	}
}
