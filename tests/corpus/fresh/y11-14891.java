import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		ArrayList<ArrayList<String>> list = new ArrayList<>();

		for(int i=0; i<4; i++) {
			String line = scan.nextLine();
			ArrayList<String> one = new ArrayList<>();
			for(int j=0; j<line.length(); j++) {
				one.add(line.substring(j, j+1));
			}
			list.add(one);
		}

		int count = scan.nextInt();

		for(int c=0; c<count; c++) {
			String[] cmd = scan.nextLine().split(" ");
			int target = Integer.parseInt(cmd[0]) - 1;
			int way = Integer.parseInt(cmd[1]);

			int[] ways = new int[4];
			ways[target] = way;

			//타겟 기준 오른쪽
			for(int i=target+1; i<4; i++) {
				if(list.get(i-1).get(2) != list.get(i).get(6)) {
					ways[i] = ways[i-1] * -1;
				}else {
					break;
				}
			}
			//타겟 기준 왼쪽
			for(int i=target-1; i>=0; i--) {
				if(list.get(i+1).get(6) != list.get(i).get(2)) {
					ways[i] = way * -1;
				}else {
					break;
				}
			}

			for(int i=0; i<4; i++) {
				Collections.rotate(list.get(i), ways[i]);
			}
		}

		int[] point = {1, 2, 4, 8};
		int sum = 0;
		for(int i=0; i<4; i++) {
			if(list.get(i).get(0).equals("1")) sum += point[i];
		}
		System.out.println("점수 : " + sum);
	}

}
