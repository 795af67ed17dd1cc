import java.util.*;

public class Main {
	static int T, K, cnt;
	static List<List<Character>> list = new ArrayList<>();
	static int[] isTurn;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		T = scan.nextInt();
		for(int i=0; i<T; i++) {
			List<Character> one = new ArrayList<>();
			for(char c : scan.next().toCharArray()) one.add(c);
			list.add(one);
		}
		isTurn = new int[T];
		K = scan.nextInt();
		for(int i=0; i<K; i++) {
			int bunho = scan.nextInt();
			int banghyang = scan.nextInt();
			check(bunho, banghyang);
			for(int j=0; j<T; j++) {
				Collections.rotate(list.get(j), -isTurn[j]); //왼쪽으로 밀기, 오른쪽으로 밀기
			}
		}
		for(List<Character> one : list) {
			if(one.get(0)=='1') cnt++;
		}
		System.out.println(cnt);
	}

	//어떤 톱니가 도는지 체크
	static void check(int n, int d) {
		isTurn[n] = d;
		for(int i=n+1; i<T; i++) {
			char a = list.get(i-1).get(2), b = list.get(i).get(6);
			if(a==b) break;
			isTurn[i] = -isTurn[i-1];
		}
		for(int i=n-1; i>=0; i--) {
			char a = list.get(i).get(2), b = list.get(i+1).get(6);
			if(a==b) break;
			isTurn[i] = -isTurn[i+1];
		}
	}
}
