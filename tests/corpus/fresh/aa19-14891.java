import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {

	static int wheel[][] = new int[4][8];
	static int isTurn[];
	static int N = 0, S = 1;

	public static void main(String[] args) {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st;

		for(int i=0; i<4; i++) {
			String str = br.readLine();
			for(int j=0; j<8; j++) {
				wheel[i][j] = str.charAt(j);
			}
		}

		int k = Integer.parseInt(br.readLine());
		for(int i=0; i<k; i++) {
			st = new StringTokenizer(br.readLine());
			int num = Integer.parseInt(st.nextToken())-1;
			int dir = Integer.parseInt(st.nextToken());
			isTurn = new int[4];
			isTurn[num] = dir;
			check(num);
			for(int j=0; j<4; j++) {
				rotate(j, isTurn[j]);
			}
		}

		int answer = 0;
		for(int i=0; i<4; i++) {
			if(wheel[i][0] == S) answer += Math.pow(2, i);
		}
		System.out.println(answer);
	}

	//회전 여부 확인
	public static void check(int num) {
		int l = num-1;
		int r = num+1;
		boolean lf = true, rf = true;
		while(lf || rf) {
			if(lf && l>=0 && wheel[l][2] != wheel[l+1][6]) {
				isTurn[l] = -isTurn[l+1];
				l--;
			}else lf = false;

			if(rf && r<4 && wheel[r][6] != wheel[r-1][2]) {
				isTurn[r] = -isTurn[r-1];
				r++;
			}else rf = false;
		}
	}

	public void rotate(int num, int dir) {
		int[] temp = new int[8];
		for(int i=0; i<8; i++) {
			temp[(i+dir+8)%8] = wheel[num][i];
		}
		wheel[num] = temp;
	}
}
