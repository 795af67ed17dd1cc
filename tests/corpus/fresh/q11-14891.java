import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// BOJ_14891_톱니바퀴
// 접근 : 문자열 잘라서 붙이기
public class Main {
	static String[] 톱니 = new String[4];

	public static void main(String[] args) throws IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		for(int i=0;i<4;i++) 톱니[i] = in.readLine();
		int n = Integer.parseInt(in.readLine());

		for(int c=0;c<n;c++) {
			String[] sp = in.readLine().split(" ");
			int target = Integer.parseInt(sp[0]);
			boolean clock = sp[1] == "1";

			String[] before = 톱니.clone(); //돌기 전 상태
			톱니[target] = roll(톱니[target], clock);

			boolean f = clock;
			for(int i=target+1;i<4;i++) {
				if(before[i-1].charAt(2)==before[i].charAt(6)) break;
				f = !f;
				톱니[i] = roll(톱니[i], f);
			}
//			f = clock;
//			for(int i=target-1;i>=0;i--) {
//				if(before[i].charAt(2)
//			}
		}

		int total = 0;
		int[] point = {1,2,4,8};
		for(int i=0;i<4;i++) {
			if(톱니[i].charAt(0)==1) total += point[i];
		}
		System.out.println(total);
	}

	static String roll(String s, boolean clock) {
		if(clock) return s.charAt(7) + s.substring(0, 7);
		return s.substring(1) + s.charAt(0);
	}
}
