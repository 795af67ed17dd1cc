import java.util.Scanner;

public class Main {

	static int[][] map = new int[5][8];

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		for(int i=1;i<=4;i++) {
			String line = scan.next();
			for(int j=0;j<8;j++) {
				map[i][j] = line.charAt(j);
			}
		}
		int cnt = scan.nextInt();
		for(int c=0;c<cnt;c++) {
			int who = scan.nextInt();
			int how = scan.nextInt();
			boolean ab = map[1][2]!=map[2][6];
			boolean bc = map[2][2]!=map[3][6];
			boolean cd = map[3][2]!=map[4][6];

			move(who,how);
			switch(who) {
			case 1:
				if(ab) move(2,-how);
				break;
			case 2:
				if(ab) move(1,-how);
				if(bc) move(3,-how);
			case 3:
				if(bc) move(2,-how);
				if(cd) move(4,-how);
				break;
			case 4:
				if(cd) move(3,-how);
				break;
			}
		}
		int result=0;
		for(int i=1;i<=4;i++) {
			if(map[i][0]==1) result+=i;
		}
		System.out.println(result);
	}

	public static void move(int w,int h) {
		if(h==1) { //시계방향
			int t = map[w][7];
			for(int j=7;j>0;j--) map[w][j]=map[w][j-1];
			map[w][0]=t;
		}else { //반시계방향
			for(int j=0;j<7;j++) map[w][j]=map[w][j+1];
			map[w][7]=map[w][0];
		}
	}
}
