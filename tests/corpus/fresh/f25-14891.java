import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static final int RIGHT = 2, LEFT = 6;
    static int[][] wheel = new int[4][8];
    static int[] idx = new int[4];

    static int pole(int n, int p) {
        return wheel[n][(idx[n] + p) % 8];
    }

    static void simul(int n, int dir, int mask) {
        mask |= 1 << n;
        if (n < 3 && (mask & 2 << n) == 0 && pole(n, RIGHT) != pole(n + 1, LEFT)) simul(n + 1, -dir, mask);
        if (n > 0 && (mask & 1 << (n - 1)) == 0 && pole(n, LEFT) != pole(n - 1, RIGHT)) simul(n - 1, -dir, mask);
        idx[n] = (idx[n] - dir) % 8;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            String line = br.readLine();
            for (int j = 0; j < 8; j++) wheel[i][j] = line.charAt(j) - '0';
        }
        int K = Integer.parseInt(br.readLine()); // 회전 횟수
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            simul(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()), 0);
        }
        System.out.println(pole(0, 0) + pole(1, 0) * 2 + pole(2, 0) * 4 + pole(3, 0) * 8);
    }
}
