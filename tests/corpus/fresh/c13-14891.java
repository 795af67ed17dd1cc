import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class Gear {
    String[] teeth;

    Gear(String line) {
        this.teeth = line.split("");
    }

    String getLeft() { return teeth[6]; }
    String getRight() { return teeth[2]; }
    boolean isS() { return teeth[0].equals("1"); }

    void clock() {
        String last = teeth[7];
        for (int i = 7; i > 0; i--) {
            teeth[i] = teeth[i - 1];
        }
        teeth[0] = last;
    }

    void counterClock() {
        for (int i = 0; i < 7; i++) {
            teeth[i] = teeth[i + 1];
        }
        teeth[7] = teeth[0];
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Gear[] gears = new Gear[5];
        for (int i = 1; i <= 4; i++) gears[i] = new Gear(sc.next());

        int K = sc.nextInt();
        while (K-- > 0) {
            int start = sc.nextInt();
            int[] dir = new int[5];
            dir[start] = sc.nextInt();

            // bfs로 돌아갈 톱니 찾기
            Queue<Integer> q = new ArrayDeque<>();
            q.offer(start);
            while (!q.isEmpty()) {
                int cur = q.poll();
                if (cur > 1 && dir[cur - 1] == 0 && gears[cur].getLeft() != gears[cur - 1].getRight()) {
                    dir[cur - 1] = -dir[cur];
                    q.offer(cur - 1);
                }
                if (cur < 4 && dir[cur + 1] == 0 && gears[cur].getRight() != gears[cur + 1].getLeft()) {
                    dir[cur + 1] = -dir[cur];
                    q.offer(cur + 1);
                }
            }

            for (int i = 1; i <= 4; i++) {
                if (dir[i] == 1) gears[i].clock();
                else if (dir[i] == -1) gears[i].counterClock();
            }
        }

        int answer = 0;
        for (int i = 1; i <= 4; i++) {
            if (gears[i].isS()) answer += (int) Math.pow(2, i - 1);
        }
        System.out.println(answer);
    }
}
