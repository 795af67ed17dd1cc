import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine());
        StringBuilder[] sb = new StringBuilder[T];
        for (int i = 0; i < T; i++) sb[i] = new StringBuilder(br.readLine());

        int K = Integer.parseInt(br.readLine());
        for (int z = 0; z < K; z++) {
            String[] tmp = br.readLine().split(" ");
            int pick = Integer.parseInt(tmp[0]);
            int way = Integer.parseInt(tmp[1]);

            // 같이 도는 구간 [lo, hi] 찾기
            int lo = pick, hi = pick;
            while (lo > 0 && sb[lo].charAt(6) != sb[lo - 1].charAt(2)) lo--;
            while (hi < T && sb[hi].charAt(2) != sb[hi + 1].charAt(6)) hi++;

            for (int i = lo; i <= hi; i++) {
                boolean clock = (Math.abs(i - pick) % 2 == 0) == (way == 1);
                if (clock) sb[i].insert(0, sb[i].charAt(7)).setLength(8);
                else sb[i].append(sb[i].charAt(0)).deleteCharAt(0);
            }
        }
        int cnt = 0;
        for (StringBuilder s : sb)
            if (s.charAt(0) == '0') cnt++;
        System.out.print(cnt);
    }
}
