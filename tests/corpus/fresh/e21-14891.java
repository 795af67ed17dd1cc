import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		ArrayList<Character>[] g = new ArrayList[4];
		for(int i=0;i<4;i++) {
			g[i] = new ArrayList<>();
			for(char c : scan.next().toCharArray()) g[i].add(c);
		}
		int k = scan.nextInt();
		while(k-->0) {
			int idx = scan.nextInt()-1;
			int dir = scan.nextInt();
			int[] isTurn = new int[4];
			isTurn[idx] = dir;
			//왼쪽 확인
			for(int i=idx-1, d=-dir;i>=0;i--, d=-d) {
				if(g[i].get(2).equals(g[i+1].get(6))) continue;
				isTurn[i] = d;
			}
			//오른쪽 확인
			for(int i=idx+1, d=-dir;i<4;i++, d=-d) {
				if(g[i].get(6).equals(g[i-1].get(2))) break;
				isTurn[i] = d;
			}
			for(int i=0;i<4;i++) {
				if(isTurn[i]==1) g[i].add(0, g[i].remove(7));
				else g[i].add(g[i].remove(0));
			}
		}
		int total = 0;
		for(int i=0;i<4;i++) if(g[i].get(0)=='1') total += 1<<i;
		System.out.println(total);
	}
}
