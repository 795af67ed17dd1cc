import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {

    static class Info {
        int no, dir;

        Info(int no, int dir) {
            this.no = no;
            this.dir = dir;
        }
    }

    static char[][] tob = new char[4][];

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) tob[i] = bf.readLine().toCharArray();
        int K = Integer.parseInt(bf.readLine());

        Queue<Info> waiting = new ArrayDeque<>();
        for (int i = 0; i < K; i++) {
            String[] sp = bf.readLine().split(" ");
            int no = Integer.parseInt(sp[0]) - 1;
            int dir = Integer.parseInt(sp[1]);
            waiting.offer(new Info(no, dir));

            // 1. 오른쪽 탐색
            int p = no, pd = dir;
            while (p < 3) {
                if (tob[p][2] != tob[p + 1][6]) {
                    pd = -pd;
                    waiting.offer(new Info(++p, pd));
                } else break;
            }
            // 2. 왼쪽 탐색
            p = no;
            pd = dir;
            while (p > 0) {
                if (tob[p][6] != tob[p - 1][2]) {
                    pd = -pd;
                    waiting.offer(new Info(--p, pd));
                }
            }
            // 3. 한꺼번에 회전
            while (!waiting.isEmpty()) roll(waiting.poll());
        }

        int answer = 0;
        int[] point = {1, 2, 4, 8};
        for (int i = 0; i < 4; i++) answer += tob[i][0] == '0' ? 0 : point[i];
        System.out.println(answer);
    }

    static void roll(Info in) {
        char[] c = tob[in.no];
        if (in.dir == -1) {
            char keep = c[0];
            System.arraycopy(c, 1, c, 0, 7);
            c[7] = keep;
            return;
        }
        char keep = c[7];
        for (int i = 7; i > 1; i--) c[i] = c[i - 1];
        c[0] = keep;
    }
}
