import java.io.*;
import java.util.*;

/**
 * 알고리즘 스터디 5주차
 * 구현, 시뮬레이션
 */
public class BOJ_14891 {
    static final int LEFT = 6, RIGHT = 2;
    static char[][] gears = new char[4][];

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int i = 0; i < 4; i++) {
            gears[i] = in.readLine().toCharArray();
        }
        int k = Integer.parseInt(in.readLine());
        for (int i = 0; i < k; i++) {
            String[] sp = in.readLine().split(" ");
            operate(Integer.parseInt(sp[0]) - 1, Integer.parseInt(sp[1]), true, true);
//            System.out.println(Arrays.deepToString(gears));
        }
        out.write(getScore() + "\n");
        out.flush();
        out.close();
    }

    private static void operate(int no, int dir, boolean toLeft, boolean toRight) {
        if (toLeft && no != 0 && gears[no][LEFT] != gears[no - 1][RIGHT]) {
            operate(no - 1, dir * -1, true, false);
        }
        if (toRight && no != 3 && gears[no][RIGHT] != gears[no + 1][LEFT]) {
            operate(no + 1, dir * -1, false, true);
        }
        char[] copy = Arrays.copyOf(gears[no], 8);
        for (int i = 0; i < 8; i++) {
            gears[no][(i + dir + 8) % 8] = copy[i];
        }
    }

    private static int getScore() {
        int score = 0;
        for (int i = 0; i < 4; i++) {
            score += gears[i][0] == '1' ? 1 << i : 0;
        }
        return score;
    }
}
