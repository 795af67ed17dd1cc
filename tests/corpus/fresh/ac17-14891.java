import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Main {
	static List<List<Integer>> list = new ArrayList<>();

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);

		for(int i=0; i<4; i++) {
			String line = scan.next();
			List<Integer> one = new ArrayList<>();
			for(int j=0; j<line.length(); j++) {
				int x = line.charAt(j);
				one.add(x);
			}
			list.add(one);
		}

		int n = scan.nextInt();
		for(int i=0; i<n; i++) {
			int pick = scan.nextInt()-1;
			int way = scan.nextInt();
			Map<Integer,Integer> hm = find(pick, way);
//			System.out.println(hm);
			for(int key : hm.keySet()) {
				Collections.rotate(list.get(key), hm.get(key));
			}
		}
		System.out.println(getScore());
	}

	//돌아가야 하는 바퀴 찾기
	public static Map<Integer,Integer> find(int pick, int way) {
		Map<Integer,Integer> hm = new HashMap<>();
		hm.put(pick, way);
		int bandae = (way==1) ? -1 : 1;

		for(int i=pick; i>0; i--) {
			if(list.get(i).get(6).equals(list.get(i-1).get(2))) {
				break;
			}else {
				hm.put(i-1, bandae); //극이 다르면 반대로
			}
		}
		for(int i=pick; i<3; i++) {
			if(list.get(i).get(2).equals(list.get(i+1).get(6))) {
				break;
			}else {
				hm.put(i+1, bandae);
			}
		}
		return hm;
	}

	public static int getScore() {
		int[] jum = {1,2,4,8};
		int sum = 0;
		for(int i=0; i<4; i++) {
			int top = list.get(i).get(0);
			if(top==1) {
				sum += jum[i];
			}
		}
		return sum;
	}
}
