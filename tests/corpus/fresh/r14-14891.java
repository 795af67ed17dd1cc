import java.util.Scanner;

public class Main {
    static int[][] t = new int[4][8];

    // 시계방향
    static void right(int n) {
        int[] copy = t[n].clone();
        for (int i = 0; i < 8; i++) t[n][(i + 1) % 8] = copy[i];
    }

    // 반시계방향
    static void left(int n) {
    }

    static void play(int n, int d, int side) {
        if (side <= 0 && n > 0 && t[n][7] != t[n - 1][3]) play(n - 1, -d, -1);
        if (side >= 0 && n < 3 && t[n][3] != t[n + 1][7]) play(n + 1, -d, 1);
        if (d == 1) right(n);
        else left(n);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            String line = scan.next();
            for (int j = 0; j < 8; j++) {
                t[i][j] = line.charAt(j);
            }
        }
        int count = scan.nextInt();
        for (int i = 0; i < count; i++) {
            int n = scan.nextInt();
            int d = scan.nextInt();
            play(n - 1, d, 0);
            System.out.println((i + 1) + "번째 회전 끝");
        }
        System.out.println(t[0][0] + 2 * t[1][0] + 4 * t[2][0] + 8 * t[3][0]);
    }
}
