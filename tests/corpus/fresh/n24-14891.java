import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		StringBuffer[] w = new StringBuffer[4];
		for(int i=0;i<4;i++) {
			w[i] = new StringBuffer(sc.nextLine());
		}
		int k = sc.nextInt();
		int[][] cmd = new int[k][2]; //번호, 방향
		for(int i=0;i<k;i++) {
			String[] line = sc.nextLine().split(" ");
			cmd[i][0] = Integer.parseInt(line[0]);
			cmd[i][1] = Integer.parseInt(line[1]);
		}

		for(int i=0;i<k;i++) {
			//같이 도는 구간 start~end 를 찾는다
			int start = cmd[i][0]-1;
			int end = cmd[i][0]-1;
			int dir = cmd[i][1];
			while(start>0 && w[start].charAt(6)!=w[start-1].charAt(2)) {
				start--;
				dir = -dir;
			}
			while(end<3 && w[end].charAt(2)!=w[end+1].charAt(6)) {
				end++;
			}
			//왼쪽 끝부터 번갈아가며 돌림
			for(int j=start;j<=end;j++) {
				if(dir==1) {
					char c = w[j].charAt(7);
					w[j].deleteCharAt(7);
					w[j].insert(0, c);
					dir = -1;
				}else {
					char c = w[j].charAt(0);
					w[j].deleteCharAt(0);
					w[j].append(c);
					dir = 1;
				}
			}
		}

		int sum = 0;
		for(int i=0;i<4;i++) {
			if(w[i].charAt(0)=='1') sum += (int)Math.pow(2, i);
		}
		System.out.println(sum);
		sc.close();
	}

}
