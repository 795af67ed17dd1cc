import java.util.Arrays;
import java.util.Scanner;

public class Main {

	static int arr[][] = new int[5][8];
	static boolean check[];

	static void turn(int n, int d) {
		if(d==1) {
			int t = arr[n][7];
			for(int i=7;i>0;i--) arr[n][i]=arr[n][i-1];
			arr[n][0]=t;
		}else {
			//반시계
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for(int i=1;i<=4;i++) {
			for(int j=0;j<8;j++) {
				arr[i][j]=sc.nextInt();
			}
		}
		System.out.println(Arrays.deepToString(arr));
		int k = sc.nextInt();
		for(int i=0;i<k;i++) {
			int n = sc.nextInt();
			int d = sc.nextInt();
			if(n>1 && arr[n][6]!=arr[n-1][2]) turn(n-1,-d);
			if(n<4 && arr[n][2]!=arr[n+1][6]) turn(n+1,-d);
			//그 옆에꺼는 어떻게?? 재귀?
			turn(n,d);
		}
		int result=0;
		for(int i=1;i<=4;i++) {
			if(arr[i][0]==1) result+=1<<(i-1);
		}
		System.out.println(result);
	}
}
