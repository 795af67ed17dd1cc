import java.util.Scanner;

public class Main {
    static int[][] saw = new int[5][8];
    // 배열을 직접 안 돌리고 포인터만 이동
    static int[] up = {0, 0, 0, 0, 0};
    static int[] lp = {6, 6, 6, 6, 6};
    static int[] rp = {2, 2, 2, 2, 2};

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int i = 1; i < 5; i++) {
            for (int j = 0; j < 8; j++) {
                saw[i][j] = s.nextInt();
            }
        }
        int k = s.nextInt();
        for (int i = 0; i < k; i++) {
            int a = s.nextInt();
            int b = s.nextInt();
            goLeft(a - 1, -b);
            goRight(a + 1, -b);
            move(a, b);
        }
        int answer = saw[1][0] + 2 * saw[2][0] + 4 * saw[3][0] + 8 * saw[4][0];
        System.out.println(answer);
    }

    public static void goLeft(int a, int b) {
        if (a == 0) return;
        if (saw[a][rp[a]] == saw[a + 1][lp[a + 1]]) return;
        goLeft(a - 1, -b);
        move(a, b);
    }

    public static void goRight(int a, int b) {
        if (a == 5) return;
        if (saw[a][lp[a]] == saw[a - 1][rp[a - 1]]) return;
        goRight(a + 1, -b);
        move(a, b);
    }

    public static void move(int a, int b) {
        if (b == 1) { // 시계방향은 +1
            up[a]++;
            lp[a]++;
            rp[a]++;
            if (up[a] == 8) up[a] = 0;
            if (lp[a] == 8) lp[a] = 0;
            if (rp[a] == 8) rp[a] = 0;
        } else { // 반시계는 -1
            up[a]--;
            lp[a]--;
            rp[a]--;
            if (up[a] == -1) up[a] = 7;
            if (lp[a] == -1) lp[a] = 7;
            if (rp[a] == -1) rp[a] = 7;
        }
    }
}
