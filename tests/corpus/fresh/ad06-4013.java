import java.io.*;
import java.util.*;

// SWEA 4013 특이한 자석
public class Solution {
    static int[][] jasuk;
    static boolean[] chk;
    static int ans = 0;

    static void dfs(int n, int d) {
        chk[n] = true;
        if (n < 3 && !chk[n + 1] && jasuk[n][2] != jasuk[n + 1][6]) dfs(n + 1, -d);
        if (n > 0 && !chk[n - 1] && jasuk[n][6] != jasuk[n - 1][2]) dfs(n - 1, -d);
        int[] tmp = new int[8];
        for (int i = 0; i < 8; i++) tmp[(i + d + 8) % 8] = jasuk[n][i];
        jasuk[n] = tmp;
    }

    public static void main(String[] args) throws Exception {
        //System.setIn(new FileInputStream("sample_input.txt"));
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++) {
            int K = sc.nextInt();
            jasuk = new int[4][8];
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 8; j++)
                    jasuk[i][j] = sc.nextInt();
            for (int i = 0; i < K; i++) {
                chk = new boolean[4];
                int n = sc.nextInt();
                int d = sc.nextInt();
                dfs(n - 1, d);
            }
            // 빨간색 화살표 위치가 S극이면 점수
            for (int i = 0; i < 4; i++) {
                ans += jasuk[i][0] * (int) Math.pow(2, i);
            }
            System.out.println("#" + test_case + " " + ans);
        }
    }
}
