import java.io.*;
import java.util.StringTokenizer;

// 푸는 중 (노트북 옮기려고 커밋)
public class Main {
    static int[][] map = new int[5][8];
    static int[] state;

    static void check(int n, int d) {
        state[n] = d;
        if (n > 1 && state[n - 1] == 0 && map[n - 1][2] != map[n][6]) check(n - 1, -d);
        if (n < 4 && state[n + 1] == 0 && map[n + 1][6] != map[n][2]) check(n + 1, -d);
    }

    static void move() {
        for (int n = 1; n <= 4; n++) {
            if (state[n] == 1) {
                int last = map[n][7];
                System.arraycopy(map[n], 0, map[n], 1, 7);
                map[n][0] = last;
            } else if (state[n] == -1) {
                // 반시계
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 1; i <= 4; i++) {
            String line = br.readLine();
            for (int j = 0; j < 8; j++) map[i][j] = line.charAt(j) - '0';
        }
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int n = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            state = new int[5];
            check(n);
            move();
        }
        int total = 0;
        for (int i = 1; i <= 4; i++) total += map[i][0] * i;
        System.out.println(total);
    }
}
