import java.io.*;
import java.util.*;

/**
 * BOJ 15662 톱니바퀴 (2)
 * 결과 : 틀렸습니다
 */
public class Main {
    static int T, K;
    static char[][] tob;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(br.readLine());
        tob = new char[T][];
        for (int i = 0; i < T; i++) tob[i] = br.readLine().toCharArray();

        K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int idx = Integer.parseInt(st.nextToken()) - 1;
            int dir = Integer.parseInt(st.nextToken());

            Stack<int[]> stack = new Stack<>();
            stack.push(new int[]{idx, dir});

            int r = idx;
            while (r < Math.min(3, T - 1) && tob[r][2] != tob[r + 1][6]) {
                dir *= -1;
                stack.push(new int[]{++r, dir});
            }
            int l = idx;
            while (l > 0 && tob[l][6] != tob[l - 1][2]) {
                dir *= -1;
                stack.push(new int[]{--l, dir});
            }

            while (!stack.isEmpty()) {
                int[] p = stack.pop();
                shift(tob[p[0]], p[1]);
            }
        }

        int count = 0;
        for (char[] t : tob) {
            for (char c : t) {
                if (c == '1') count++;
            }
        }
        System.out.println(count);
    }

    private static void shift(char[] t, int dir) {
        if (dir == 1) {
            char last = t[7];
            System.arraycopy(t, 0, t, 1, 7);
            t[0] = last;
        } else {
            char first = t[0];
            System.arraycopy(t, 1, t, 0, 7);
            t[7] = first;
        }
    }
}
