import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        char[][] a = new char[T][8];
        for (int i = 0; i < T; i++) {
            a[i] = sc.nextLine().toCharArray(); // 한줄씩
        }
        int K = sc.nextInt();
        for (int q = 0; q < K; q++) {
            int b = sc.nextInt();
            int c = sc.nextInt();
            int[] dd = new int[T];
            dd[b] = c;
            for (int i = b; i < T - 1; i++) {
                if (a[i][2] != a[i + 1][6]) dd[i + 1] = -dd[i];
            }
            // 왼쪽도 똑같이
//            for (int i = b; i > 0; i++) {
//                if (a[i][2] != a[i - 1][6])
//            }
            for (int i = 0; i < T; i++) {
                if (dd[i] == 1) {
                    char x = a[i][7];
                    for (int j = 7; j >= 1; j--) a[i][j] = a[i][j - 1];
                    a[i][0] = x;
                } else {
                    char x = a[i][0];
                    for (int j = 0; j <= 6; j++) a[i][j] = a[i][j + 1];
                    a[i][7] = x;
                }
            }
        }
        int dap = 0;
        for (int i = 0; i < T; i++) {
            if (a[i][0] == '1') dap++; // S극 개수
        }
        System.out.println(dap);
    }
}
