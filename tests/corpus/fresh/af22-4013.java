import java.io.*;
import java.util.*;

class Solution {
    static StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int ni() throws IOException { tk.nextToken(); return (int) tk.nval; }

    public static void main(String[] args) throws IOException {
        int T = ni();
        for (int tc = 0; tc < T; tc++) {
            int K = ni();
            // 날이 행, 자석이 열
            int[][] pyo = new int[8][4];
            for (int m = 0; m < 4; m++)
                for (int r = 0; r < 8; r++) pyo[r][m] = ni();
            for (int q = 0; q < K; q++) {
                int s = ni() - 1;
                int[] bang = new int[4];
                bang[s] = ni();
                for (int m = s + 1; m < 4; m++) if (pyo[2][m-1] != pyo[6][m]) bang[m] = -bang[m-1];
                for (int m = s - 1; m >= 0; m--) if (pyo[2][m] != pyo[6][m+1]) bang[m] = -bang[m+1];
                int[][] sae = new int[8][4];
                for (int m = 0; m < 4; m++) {
                    for (int r = 0; r < 8; r++) {
                        if (bang[m] == 1) sae[r][m] = pyo[(r + 7) % 8][m];
                        else sae[r][m] = pyo[(r + 1) % 8][m];
                    }
                }
                pyo = sae;
            }
            int[] top = pyo[0];
            System.out.println("#" + tc + " " + (top[0] + top[1]*2 + top[2]*4 + top[3]*8));
        }
    }
}
