import java.util.*;

class Solution {
    static int[][] arr;

    public static void main(String args[]) throws Exception {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++) {
            int K = sc.nextInt();
            arr = new int[5][8];
            for (int i = 1; i < 5; i++)
                for (int j = 0; j < 8; j++)
                    arr[i][j] = sc.nextInt();

            for (int k = 0; k < K; k++) {
                Queue<int[]> q = new ArrayDeque<>();
                q.offer(new int[] { sc.nextInt(), sc.nextInt() });
                while (!q.isEmpty()) {
                    int[] cur = q.poll();
                    int n = cur[0];
                    if (n < 4 && arr[n][2] == arr[n + 1][6]) {
                        q.offer(new int[] { n + 1, cur[1] * -1 });
                    }
                    System.out.println(n + "번 " + cur[1]);
                    if (cur[1] == 1) sigye(n);
                    else bansigye(n);
                }
            }
            System.out.println("#" + test_case + " " + (arr[1][0] + arr[2][0] * 2 + arr[3][0] * 4 + arr[4][0] * 8));
        }
    }

    // 시계방향
    static void sigye(int n) {
        int t = arr[n][7];
        for (int j = 6; j >= 0; j--) arr[n][j + 1] = arr[n][j];
        arr[n][0] = t;
    }

    // 반시계방향
    static void bansigye(int n) {
        int t = arr[n][0];
    }
}
