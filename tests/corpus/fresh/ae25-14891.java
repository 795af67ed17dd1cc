import java.io.*;
import java.util.StringTokenizer;

/*
 * 백준 톱니바퀴
 * 재귀로 연쇄 회전 처리
 */
public class Main {
    static final int LEFT = 6, RIGHT = 2;
    static boolean[][] isS = new boolean[4][8];

    static void chain(int no, boolean clock) {
        if (no - 1 >= 0 && isS[no][LEFT] ^ isS[no - 1][RIGHT]) chain(no - 1, !clock);
        if (no + 1 < 4 && isS[no][RIGHT] ^ isS[no + 1][LEFT]) chain(no + 1, !clock);

        boolean[] g = isS[no];
        if (clock) {
            System.arraycopy(g, 0, g, 1, 7);
            boolean keep = g[7];
            g[0] = keep;
        } else {
            boolean keep = g[0];
            System.arraycopy(g, 1, g, 0, 7);
            g[7] = keep;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int r = 0; r < 4; r++) {
            char[] cs = br.readLine().toCharArray();
            for (int c = 0; c < 8; c++) isS[r][c] = cs[c] == '1';
        }
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            chain(Integer.parseInt(st.nextToken()) - 1, st.nextToken().equals("1"));
        }
        int[] point = {1, 2, 4, 8};
        int ans = 0;
        for (int r = 0; r < 4; r++) ans += isS[r][0] ? point[r] : 0;
        System.out.println(ans);
    }
}
