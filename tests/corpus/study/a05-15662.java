import java.io.*;
import java.util.*;

public class Main {
    static int T;
    static char[][] wheel;
    static int[] top; // 12시 방향 인덱스

    static char L(int i) { return wheel[i][(top[i] + 6) % 8]; }
    static char R(int i) { return wheel[i][(top[i] + 2) % 8]; }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(br.readLine());
        wheel = new char[T][];
        top = new int[T];
        for (int i = 0; i < T; i++) wheel[i] = br.readLine().toCharArray();

        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int no = Integer.parseInt(st.nextToken()) - 1;
            int d = Integer.parseInt(st.nextToken());

            int[] move = new int[T];
            move[no] = d;
            for (int i = no - 1; i >= 0; i--) {
                if (R(i) == L(i + 1)) break;
                move[i] = (no - i) % 2 == 0 ? d : -d;
            }
            for (int i = no + 1; i < T; i++) {
                if (R(i - 1) == L(i)) continue;
                move[i] = (i - no) % 2 == 0 ? d : -d;
            }
            // 실제로 돌리지 않고 인덱스만 바꿈
            for (int i = 0; i < T; i++) {
                top[i] = (top[i] + move[i] + 8) % 8;
            }
        }

        int res = 0;
        for (int i = 0; i < T; i++)
            if (wheel[i][top[i]] == '1') res++;
        System.out.println(res);
    }
}
