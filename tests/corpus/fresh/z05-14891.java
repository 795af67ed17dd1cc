import java.util.Scanner;

public class Main {
    static int[][] wheel = new int[4][8];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            String s = sc.next();
            for (int j = 0; j < 8; j++) {
                wheel[i][j] = s.charAt(j);
            }
        }
        int k = sc.nextInt();
        while (k-- > 0) {
            int idx = sc.nextInt() - 1;
            int[] dirs = new int[4];
            dirs[idx] = sc.nextInt();
            for (int i = idx; i > 0; i--) {
                if (wheel[i][6] != wheel[i - 1][2]) dirs[i - 1] = -dirs[i];
            }
            for (int i = idx; i < 3; i++) {
                if (wheel[i][2] != wheel[i + 1][6]) dirs[i + 1] = -dirs[i];
            }
            for (int i = 0; i < 4; i++) {
                if (dirs[i] == 1) cw(wheel[i]);
                else if (dirs[i] == -1) ccw(wheel[i]);
            }
        }
        int result = 0;
        for (int i = 0; i < 4; i++) {
            if (wheel[i][0] == 1) {
                result += 2 ^ i;
            }
        }
        System.out.println(result);
    }

    // 시계방향
    static void cw(int[] w) {
        int tmp = w[7];
        for (int i = 7; i > 0; i--) w[i] = w[i - 1];
        w[0] = tmp;
    }

    // 반시계방향
    static void ccw(int[] w) {
        int tmp = w[0];
        for (int i = 0; i < 7; i++) w[i] = w[i + 1];
        w[7] = tmp;
    }
}
