import java.io.*;
import java.util.*;

/*
 * 특이한 자석
 * 배열을 직접 돌리지 않고 빨간 화살표 위치만 옮긴다
 */
public class Solution {
    static int K;
    static int[][] magnet = new int[4][8];
    static int[] arrow = new int[4];

    public static void main(String[] args) throws Exception {
        //System.setIn(new FileInputStream("res/input_4013.txt"));
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine().trim());
        for (int tc = 1; tc <= T; tc++) {
            K = Integer.parseInt(br.readLine().trim());
            for (int i = 0; i < 4; i++) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                for (int j = 0; j < 8; j++) magnet[i][j] = Integer.parseInt(st.nextToken());
            }
            while (K-- > 0) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                int no = Integer.parseInt(st.nextToken()) - 1;
                spin(no, Integer.parseInt(st.nextToken()), -1);
            }
            int ans = 0;
            for (int i = 0; i < 4; i++) ans += nal(i, 0) << i;
            sb.append("#").append(tc).append(" ").append(ans).append("\n");
        }
        System.out.print(sb);
    }

    static int nal(int no, int pos) {
        return magnet[no][(arrow[no] + pos) % 8];
    }

    static void spin(int no, int dir, int from) {
        if (no > 0 && from != no - 1 && nal(no, 6) != nal(no - 1, 2)) spin(no - 1, -dir, no);
        if (no < 3 && from != no + 1 && nal(no, 2) != nal(no + 1, 6)) spin(no + 1, -dir, no);
        arrow[no] = (arrow[no] - dir + 8) % 8;
    }
}
