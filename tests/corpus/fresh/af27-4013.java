import java.util.*;

public class Solution {
    static ArrayList<ArrayList<Integer>> ms;

    static void one(ArrayList<Integer> m, int d) {
        if (d == 1) {
            int end = m.get(7);
            m.remove(end);
            m.add(0, end);
        } else if (d == -1) {
            m.add(m.remove(0));
        }
    }

    // x번 자석이 어느 쪽으로 도는지 거꾸로 물어봄
    static int ask(int x, int start, int d) {
        if (x == start) return d;
        int boss = x < start ? x + 1 : x - 1;
        int l = Math.min(x, boss);
        if (ms.get(l).get(2).equals(ms.get(l + 1).get(6))) return 0;
        return -ask(boss, start, d);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int tc = 1; tc <= T; tc++) {
            int k = sc.nextInt();
            ms = new ArrayList<>();
            for (int i = 0; i < 32; i++) {
                if (i % 8 == 0) ms.add(new ArrayList<>());
                ms.get(i / 8).add(sc.nextInt());
            }
            while (k-- > 0) {
                int s = sc.nextInt() - 1, d = sc.nextInt();
                int[] r = { ask(0, s, d), ask(1, s, d), ask(2, s, d), ask(3, s, d) };
                for (int i = 0; i < 4; i++) one(ms.get(i), r[i]);
            }
            int p = 0;
            for (int i = 0; i < 4; i++) p += ms.get(i).get(0) * (1 << i);
            System.out.printf("#%d %d%n", tc, p);
        }
    }
}
