import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int[][] map = new int[4][8];
    static int[] temp = new int[8];
    static StringBuilder sb = new StringBuilder();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            String line = br.readLine();
            for (int j = 0; j < 8; j++) map[i][j] = line.charAt(j) - '0';
        }
        int k = Integer.parseInt(br.readLine());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int idx = Integer.parseInt(st.nextToken()) - 1;
            int dir = Integer.parseInt(st.nextToken());
            left(idx - 1, -dir);
            right(idx + 1, -dir);
            rotate(idx, dir);
        }
        System.out.println(map[0][0] + map[1][0] * 2 + map[2][0] * 4 + map[3][0] * 8);
    }

    static void left(int idx, int dir) {
        if (idx < 0 || map[idx][2] == map[idx + 1][6]) return;
        left(idx - 1, dir);
        rotate(idx, dir);
    }

    static void right(int idx, int dir) {
        if (idx > 3 || map[idx][6] == map[idx - 1][2]) return;
        right(idx + 1, -dir);
        rotate(idx, dir);
    }

    // 1 시계 -1 반시계
    static void rotate(int idx, int dir) {
        for (int i = 0; i < 8; i++) {
            temp[(i + dir + 8) % 8] = map[idx][i];
        }
        map[idx] = temp;
    }
}
