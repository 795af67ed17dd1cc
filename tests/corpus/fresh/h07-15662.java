import java.io.*;
import java.util.*;

public class Main {
    static int T;
    static String[] saw;

    static String roll(String s, int d) {
        return d == 1 ? s.substring(7) + s.substring(0, 7) : s.substring(1) + s.charAt(0);
    }

    static boolean linked(int i) {
        return saw[i].charAt(2) != saw[i + 1].charAt(6);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(br.readLine());
        saw = new String[T + 2];
        for (int i = 1; i <= T; i++) saw[i] = br.readLine().trim();
        int K = Integer.parseInt(br.readLine());
        int[][] order = new int[K][2];
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            order[i][0] = Integer.parseInt(st.nextToken());
            order[i][1] = Integer.parseInt(st.nextToken());
        }

        for (int[] o : order) {
            // 같이 도는 구간 [lo, hi]
            int lo = o[0], hi = o[0];
            while (lo > 1 && linked(lo - 1)) lo--;
            while (hi < T && linked(hi)) hi++;
            // System.out.println(lo + " ~ " + hi);
            for (int i = lo; i <= hi; i++) {
                int gap = i - o[0];
                if (gap % 2 == 1) saw[i] = roll(saw[i], -o[1]);
                else saw[i] = roll(saw[i], o[1]);
            }
        }

        int count = 0;
        for (int i = 1; i <= T; i++) {
            if (saw[i].startsWith("1")) count++;
        }
        System.out.println(count);
    }
}
