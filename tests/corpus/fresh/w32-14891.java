import java.io.*;
import java.util.*;

public class Main {
    static int[][] topni = new int[5][8];
    static int K;
    static int LEFT = 6, RIGHT = 2;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 1; i <= 4; i++) {
            String[] sp = br.readLine().split("");
            for (int j = 0; j < 8; j++) {
                topni[i][j] = Integer.parseInt(sp[j]);
            }
        }
        K = Integer.parseInt(br.readLine());

        for (int i = 0; i < K; i++) {
            String[] sp = br.readLine().split(" ");
            int idx = Integer.parseInt(sp[0]);
            int dir = Integer.parseInt(sp[1]);
            int rev = dir * -1;

            rotation(idx, dir);
            leftCheck(idx - 1, rev);
            rightCheck(idx + 1, rev);
            //System.out.println(Arrays.deepToString(topni));
        }

        int score = 0;
        for (int i = 1; i <= 4; i++) {
            score += topni[i][0] * (int) Math.pow(2, i - 1);
        }
        System.out.println(score);
    }

    public static void leftCheck(int idx, int dir) {
        if (idx < 1) return;
        if (topni[idx][RIGHT] == topni[idx + 1][LEFT]) return;
        leftCheck(idx - 1, -dir);
        rotation(idx, dir);
    }

    public static void rightCheck(int idx, int dir) {
        if (idx > 4) return;
        if (topni[idx][LEFT] == topni[idx - 1][RIGHT]) return;
        rightCheck(idx + 1, -dir);
        rotation(idx, dir);
    }

    public static void rotation(int idx, int dir) {
        int temp;
        if (dir == 1) {
            temp = topni[idx][7];
            for (int i = 7; i > 0; i--) {
                topni[idx][i] = topni[idx][i - 1];
            }
            topni[idx][0] = temp;
        } else {
            for (int i = 0; i < 7; i++) {
                topni[idx][i] = topni[idx][i + 1];
            }
            temp = topni[idx][0];
            topni[idx][7] = temp;
        }
    }

    /*
    public static void rotation(int idx, int dir) {
        Deque<Integer> dq = new ArrayDeque<>();
        for (int i = 0; i < 8; i++) dq.add(topni[idx][i]);
        if (dir == 1) dq.addFirst(dq.pollLast());
    }
    */
}
