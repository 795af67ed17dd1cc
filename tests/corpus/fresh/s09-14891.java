import java.util.Scanner;

public class Main {
    static int[][] wheel = new int[4][8];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            String s = sc.next();
            for (int j = 0; j < 8; j++) wheel[i][j] = s.charAt(j) - '0';
        }
        int k = sc.nextInt();
        while (k-- > 0) {
            int idx = sc.nextInt() - 1;
            int dir = sc.nextInt();
            int[][] before = wheel.clone(); // 돌리기 전 상태 저장
            turn(idx, dir);
            int d = dir;
            for (int i = idx + 1; i < 4; i++) {
                if (before[i - 1][2] == before[i][6]) break;
                d = -d;
                turn(i, d);
            }
            d = dir;
            for (int i = idx - 1; i > 0; i--) {
                if (before[i + 1][6] == before[i][2]) break;
                d = -d;
                turn(i, d);
            }
        }
        int result = 0;
        for (int i = 0; i < 4; i++) result += Math.pow(2, i) * wheel[i][0];
        System.out.println(result);
    }

    // 1 시계 -1 반시계
    static void turn(int n, int d) {
        int[] tmp = wheel[n].clone();
        for (int i = 0; i < 8; i++) {
            wheel[n][(i + d + 8) % 8] = tmp[i];
        }
    }
}
