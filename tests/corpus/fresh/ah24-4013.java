import java.util.Scanner;

class Solution {
    static int[][] mg = new int[4][8];

    static void sigye(int[] a) {
        int t = a[7];
        for (int i = 7; i >= 1; i--) a[i] = a[i - 1];
        a[0] = t;
    }

    static void ban(int[] a) {
        for (int i = 0; i < 7; i++) a[i] = a[i + 1];
        a[7] = a[0];
    }

    // side: 0 양쪽, -1 왼쪽만, 1 오른쪽만
    static void solve(int n, int d, int side) {
        if (side <= 0 && n != 0 && mg[n][6] + mg[n - 1][2] == 1) solve(n - 1, -d, -1);
        if (side >= 0 && n != 3 && mg[n][2] + mg[n + 1][6] == 1) solve(n + 1, -d, 1);
        if (d > 0) sigye(mg[n]);
        else ban(mg[n]);
    }

    public static void main(String args[]) throws Exception {
        //System.setIn(new FileInputStream("res/input.txt"));
        Scanner sc = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++) {
            int K = sc.nextInt();
            for (int[] row : mg)
                for (int j = 0; j < 8; j++) row[j] = sc.nextInt();
            for (int i = 0; i < K; i++) solve(sc.nextInt() - 1, sc.nextInt(), 0);
            int p = mg[0][0] + mg[1][0] * 2 + mg[2][0] * 4 + mg[3][0] * 8;
            out.append("#").append(test_case).append(" ").append(p);
        }
        System.out.println(out);
    }
}
