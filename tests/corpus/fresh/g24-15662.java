import java.io.*;
import java.util.*;

public class Main {

    static int T, K;
    static String[] wheel;
    static int[] top;

    static char get(int i, int p) {
        return wheel[i].charAt((top[i] + p) % 8);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        T = Integer.parseInt(br.readLine());
        wheel = new String[T + 1];
        top = new int[T + 1];
        for (int i = 1; i <= T; i++) wheel[i] = br.readLine();

        K = Integer.parseInt(br.readLine());
        for (int q = 0; q < K; q++) {
            String[] in = br.readLine().split(" ");
            int n = Integer.parseInt(in[0]);
            int d = Integer.parseInt(in[1]);
            int s = n, e = n;
            while (s > 1 && get(s, 6) != get(s - 1, 2)) s--;
            while (e < T && get(e, 2) != get(e + 1, 6)) e++;
            for (int i = s; i <= e; i++) {
                // 홀짝 같으면 같은 방향
                int nd = (i % 2 == n % 2) ? d : -d;
                top[i] = (top[i] - nd + 8) % 8;
            }
        }

        int cnt = 0;
        for (int i = 1; i <= T; i++) if (get(i, 0) == '1') cnt++;
        bw.write(cnt);
        bw.flush();
        bw.close();
    }
}
