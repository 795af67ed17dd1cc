import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int[][] map = new int[4][8];
		for(int i=0;i<4;i++) {
			String[] tmp = br.readLine().split("");
			for(int j=0;j<8;j++) {
				map[i][j]=Integer.parseInt(tmp[j]);
			}
		}
		int K = Integer.parseInt(br.readLine());
		while(K-->0) {
			String[] tmp = br.readLine().split(" ");
			int target = Integer.parseInt(tmp[0])-1;
			int[] how = new int[4];
			how[target]=Integer.parseInt(tmp[1]);

			//자석이니까 같은 극끼리 밀어내서 돌아감
			for(int i=target;i<3;i++) {
				if(map[i][2]==map[i+1][6]) {
					how[i+1]=how[i]*(-1);
				}
			}
			for(int i=target;i>0;i--) {
				if(map[i][6]==map[i-1][2]) {
					how[i-1]=how[i]*(-1);
				}
			}

			for(int i=0;i<4;i++) {
				if(how[i]==1) { //시계방향
					int save=map[i][7];
					for(int j=0;j<7;j++) {
						map[i][j+1]=map[i][j];
					}
					map[i][0]=save;
				}
				if(how[i]==-1) { //반시계방향
					int save=map[i][0];
					for(int j=0;j<7;j++) {
						map[i][j]=map[i][j+1];
					}
					map[i][7]=save;
				}
			}
		}
		int total=0;
		for(int i=0;i<4;i++) {
			//System.out.println(map[i][0]);
			if(map[i][0]==1) total+=2^i;
		}
		System.out.println(total);
	}

}
