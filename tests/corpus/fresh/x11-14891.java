import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.LinkedList;

public class Main {
	static ArrayList<LinkedList<String>> list = new ArrayList<>();

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
		for(int i=0;i<4;i++) {
			list.add(new LinkedList<String>());
			for(String s : bf.readLine().split("")) list.get(i).add(s);
		}
		int k = Integer.parseInt(bf.readLine());
		for(int i=0;i<k;i++) {
			String[] line = bf.readLine().split(" ");
			int num = Integer.parseInt(line[0])-1;
			int dir = Integer.parseInt(line[1]);
			oen(num-1, -dir);
			oreun(num+1, -dir);
			spin(num, dir);
		}
		int total = 0;
		for(int i=0;i<4;i++) {
			if(list.get(i).peek().equals("1")) {
				total += 2^i;
			}
		}
		//System.out.println(list);
		System.out.println(total);
	}

	//왼쪽 확인
	static void oen(int n, int dir) {
		if(n<0) return;
		if(list.get(n).get(2) == list.get(n+1).get(6)) return;
		oen(n-1, -dir);
		spin(n, dir);
	}

	//오른쪽 확인
	static void oreun(int n, int dir) {
		if(n>3) return;
		if(list.get(n).get(6) == list.get(n-1).get(2)) return;
		oreun(n+1, -dir);
		spin(n, dir);
	}

	static void spin(int n, int dir) {
		LinkedList<String> g = list.get(n);
		if(dir==1) {
			g.addFirst(g.getLast());
			g.removeLast();
		}else {
			g.addLast(g.getFirst());
			g.removeLast();
		}
	}
}
