import java.util.*;

public class Main {
	static int tob[][] = new int[4][8];

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		for(int i=0;i<4;i++) {
			String str[] = s.nextLine().split("");
			for(int j=0;j<8;j++)
				tob[i][j]=Integer.parseInt(str[j]);
		}
		int k=s.nextInt();
		for(int z=0;z<k;z++) {
			int a=s.nextInt();
			int b=s.nextInt();
			int bang[]=new int[4];
			bang[a]=b;
			//오른쪽
			for(int i=a;i<3;i++) {
				if(tob[i][2]!=tob[i+1][6]) bang[i+1]=-bang[i];
			}
			//왼쪽

			for(int i=0;i<4;i++) {
				if(bang[i]==1) {
					int temp=tob[i][7];
					for(int j=7;j>=1;j--) tob[i][j]=tob[i][j-1];
					tob[i][0]=temp;
				}
				else {
					int temp=tob[i][0];
					for(int j=0;j<7;j++) tob[i][j]=tob[i][j+1];
					tob[i][7]=temp;
				}
			}
			//System.out.println(Arrays.toString(bang));
		}
		int hap=0;
		if(tob[0][0]==1) hap+=1;
		if(tob[1][0]==1) hap+=2;
		if(tob[2][0]==1) hap+=4;
		if(tob[3][0]==1) hap+=8;
		System.out.println(hap);
	}
}
