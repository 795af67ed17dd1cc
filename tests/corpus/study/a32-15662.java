import java.util.Scanner;

public class Main {
	static StringBuilder[] arr;
	static int T;

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		T = s.nextInt();
		arr = new StringBuilder[T+1];
		for(int i=1;i<=T;i++) arr[i] = new StringBuilder(s.next());

		int K = s.nextInt();
		for(int i=0;i<K;i++) {
			int a = s.nextInt(), b = s.nextInt();
			func(a, b, true, true);
		}

		int count=0;
		for(int i=1;i<T;i++) {
			if(arr[i].charAt(0)=='1') count++;
		}
		System.err.println("T="+T+" count="+count);
		System.out.println(count);
		s.close();
	}

	public static void func(int a, int b, boolean l, boolean r) {
		char nine = arr[a].charAt(6); //9시
		char three = arr[a].charAt(2); //3시
		if(b==1) {
			arr[a].insert(0, arr[a].charAt(7));
			arr[a].setLength(8);
		}
		else {
			arr[a].append(arr[a].charAt(0));
			arr[a].deleteCharAt(0);
		}
		if(l && a!=1 && arr[a-1].charAt(2)!=nine) func(a-1, -b, true, false);
		if(r && a!=T && arr[a+1].charAt(6)!=three) func(a+1, -b, false, true);
	}
}
