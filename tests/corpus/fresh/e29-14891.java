import java.util.Scanner;

public class Main {
    static int[][] gear = new int[5][8];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 1; i < 5; i++) {
            int num = in.nextInt();
            for (int j = 0; j < 8; j++) {
                gear[i][j] = num % 10;
                num /= 10;
            }
        }
        int cnt = in.nextInt();
        for (int i = 0; i < cnt; i++) {
            play(in.nextInt(), in.nextInt(), 0);
        }
        System.out.println(gear[1][0] + gear[2][0] * 2 + gear[3][0] * 4 + gear[4][0] * 8);
    }

    // 재귀로 회전
    static void play(int n, int d, int prev) {
        if (n > 1 && prev != n - 1 && gear[n][6] != gear[n - 1][2]) {
            play(n - 1, -d, n);
        } else if (n < 4 && prev != n + 1 && gear[n][2] != gear[n + 1][6]) {
            play(n + 1, -d, n);
        }
        int[] copy = gear[n].clone();
        for (int j = 0; j < 8; j++) {
            gear[n][(j + 8 + d) % 8] = copy[j];
        }
    }
}
