import java.util.Scanner;

public class Main {

	static String[] t = new String[5];

	static String turn(String s, int d) {
		if(d==1) return s.substring(7)+s.substring(0,7);
		else return s.substring(1)+s.substring(0,1);
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		for(int i=1;i<=4;i++) {
			t[i]=scan.nextLine();
		}
		int k=scan.nextInt();
		int sum=0;
		int count=0;

		for(int z=0;z<k;z++) {
			String[] line=scan.nextLine().split(" ");
			int num=Integer.parseInt(line[0]);
			int dir=Integer.parseInt(line[1]);
			int[] how=new int[5]; //0이면 가만히
			how[num]=dir;

			//오른쪽
			for(int i=num;i<4;i++) {
				if(t[i].substring(2,3)!=t[i+1].substring(6,7)) how[i+1]=-how[i];
			}
			//왼쪽
			for(int i=num;i>1;i--) {
				if(t[i].charAt(6)!=t[i-1].charAt(2)) how[i-1]=-how[i];
			}
			for(int i=1;i<=4;i++) {
				if(how[i]!=0) t[i]=turn(t[i],how[i]);
				//System.out.println(i+"번 : "+t[i]);
			}
		}

		int p=1;
		for(int i=1;i<=4;i++) {
			if(t[i].charAt(0)==1) sum+=p;
			p*=2;
		}
		System.out.println(sum);
		scan.close();
	}

}
