import java.util.*;
import java.io.*;

public class Main {
    static class Gear {
        String pole;
        int head; // 12시 위치

        Gear(String pole) { this.pole = pole; }

        char at(int i) { return pole.charAt((head + i) % 8); }

        void move(int dir) {
            head = (head + dir) % 8;
        }

        @Override
        public String toString() { return "Gear [pole=" + pole + ", head=" + head + "]"; }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        Gear[] gs = new Gear[5]; // 0번 안씀
        for (int i = 1; i <= 4; i++) gs[i] = new Gear(in.readLine());

        int K = Integer.parseInt(in.readLine().trim());
        while (K-- > 0) {
            String[] sp = in.readLine().split(" ");
            Queue<int[]> q = new ArrayDeque<>();
            boolean[] v = new boolean[5];
            q.offer(new int[] { Integer.parseInt(sp[0]), Integer.parseInt(sp[1]) });
            while (!q.isEmpty()) {
                int[] cur = q.poll();
                int x = cur[0];
                v[x] = true;
                if (x > 1 && !v[x - 1] && gs[x].at(6) != gs[x - 1].at(2))
                    q.offer(new int[] { x - 1, cur[1] });
                if (x < 4 && !v[x + 1] && gs[x].at(2) != gs[x + 1].at(6))
                    q.offer(new int[] { x + 1, cur[1] });
                gs[x].move(cur[1]);
            }
            // System.out.println(Arrays.toString(gs));
        }

        int res = 0;
        for (int i = 1, w = 1; i <= 4; i++, w *= 2)
            if (gs[i].at(0) == '1') res += w;
        System.out.println(res);
    }
}
