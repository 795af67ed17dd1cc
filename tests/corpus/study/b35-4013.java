import java.util.*;
import java.io.*;

public class Solution {
    static Deque<Integer>[] dq;
    static int[] rd;

    static int nth(int i, int n) {
        return (int) dq[i].toArray()[n];
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int TC = sc.nextInt();
        for (int tc = 1; tc <= TC; tc++) {
            dq = new ArrayDeque[5];
            for (int i = 1; i < 5; i++) {
                dq[i] = new ArrayDeque<>();
                for (int j = 0; j < 8; j++) dq[i].offer(sc.nextInt());
            }
            int k = sc.nextInt();
            for (int i = 0; i < k; i++) {
                int a = sc.nextInt();
                int b = sc.nextInt();
                rd = new int[5];
                rd[a] = b;
                lcheck(a);
                rcheck(a);
                spinAll();
            }
            int point = 0;
            int[] table = {0, 1, 2, 4, 8};
            for (int i = 1; i < 5; i++) {
                if (dq[i].peekFirst() == 0) point += table[i];
            }
            System.out.println("#" + tc + " " + point);
        }
    }

    static void lcheck(int a) {
        if (a == 1 || nth(a, 6) == nth(a - 1, 2)) return;
        rd[a - 1] = -rd[a];
        lcheck(a - 1);
    }

    static void rcheck(int a) {
        if (a == 4 || nth(a, 2) == nth(a + 1, 6)) return;
        rd[a + 1] = rd[a];
        rcheck(a + 1);
    }

    static void spinAll() { //한번에 회전
        for (int i = 1; i < 5; i++) {
            if (rd[i] == 1) dq[i].offerFirst(dq[i].peekLast());
            if (rd[i] == -1) dq[i].offerLast(dq[i].pollFirst());
        }
    }
}
