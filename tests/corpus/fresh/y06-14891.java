import java.util.Scanner;

public class Main {
    static int[][] arr = new int[4][8];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            String[] s = sc.next().split("");
            for (int j = 0; j < 8; j++) {
                arr[i][j] = Integer.parseInt(s[j]);
            }
        }
        int k = sc.nextInt();
        while (k-- > 0) {
            int num = sc.nextInt() - 1;
            int dir = sc.nextInt();
            goLeft(num - 1, -dir);
            goRight(num + 1, -dir);
            move(num, dir);
        }
        int result = 0;
        for (int i = 0; i < 4; i++) {
            result += arr[i][0] * (2 ^ i);
        }
        System.out.println(result);
        sc.close();
    }

    // 왼쪽 전파
    static void goLeft(int n, int dir) {
        if (n < 0) return;
        if (arr[n][2] == arr[n + 1][6]) return;
        goLeft(n - 1, -dir);
        move(n, dir);
    }

    // 오른쪽 전파
    static void goRight(int n, int dir) {
        if (n > 3) return;
        if (arr[n][6] == arr[n - 1][2]) return;
        goRight(n + 1, -dir);
        move(n, dir);
    }

    static void move(int n, int dir) {
        if (dir == 1) { // 시계
            int temp = arr[n][7];
            for (int i = 0; i < 7; i++) {
                arr[n][i + 1] = arr[n][i];
            }
            arr[n][0] = temp;
        } else { // 반시계
            int temp = arr[n][0];
            for (int i = 0; i < 7; i++) {
                arr[n][i] = arr[n][i + 1];
            }
            arr[n][7] = temp;
        }
    }
}
