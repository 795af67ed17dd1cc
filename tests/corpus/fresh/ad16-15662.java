import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.StringTokenizer;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine().trim());
		LinkedList<Character>[] bakwi = new LinkedList[T];
		for (int i = 0; i < T; i++) {
			bakwi[i] = new LinkedList<>();
			String line = br.readLine();
			for (int j = 0; j < 8; j++) bakwi[i].add(line.charAt(j));
		}
		int K = Integer.parseInt(br.readLine().trim());
		for (int z = 0; z < K; z++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int n = Integer.parseInt(st.nextToken());
			int d = Integer.parseInt(st.nextToken());

			// 같이 도는 구간 [s, e] 찾기
			int s = n, e = n;
			while (s > 0 && !bakwi[s].get(6).equals(bakwi[s - 1].get(2))) s--;
			while (e < T - 1 && !bakwi[e].get(2).equals(bakwi[e + 1].get(6))) e++;

			for (int i = s; i <= e; i++) {
				int dd = (i % 2 == n % 2) ? d : -d; // 홀짝
				if (dd == 1) bakwi[i].addFirst(bakwi[i].removeLast());
				else bakwi[i].addLast(bakwi[i].removeFirst());
			}
		}
		int count = 0;
		for (int i = 0; i < T; i++) {
			if (bakwi[i].getFirst() == '0') count++;
		}
		System.out.println(count);
	}
}
