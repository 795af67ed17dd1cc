import java.util.*;

public class Main {
    static LinkedList<Integer> g1 = new LinkedList<>();
    static LinkedList<Integer> g2 = new LinkedList<>();
    static LinkedList<Integer> g3 = new LinkedList<>();
    static LinkedList<Integer> g4 = new LinkedList<>();

    static void roll(LinkedList<Integer> g, int d) {
        if (d == 1) {
            g.addFirst(g.pollLast());
        } else {
            g.addLast(g.pollFirst());
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String s1 = sc.next();
        String s2 = sc.next();
        String s3 = sc.next();
        String s4 = sc.next();
        for (int i = 0; i < 8; i++) {
            g1.add(s1.charAt(i) - '0');
            g2.add(s2.charAt(i) - '0');
            g3.add(s3.charAt(i) - '0');
            g4.add(s4.charAt(i) - '0');
        }
        int k = sc.nextInt();
        int[] history = new int[k];

        for (int i = 0; i < k; i++) {
            int n = sc.nextInt();
            int d = sc.nextInt();
            history[i] = n;
            boolean c1 = g1.get(2) + g2.get(6) == 1; // 1-2
            boolean c2 = g2.get(2) + g3.get(6) == 1; // 2-3
            boolean c3 = g3.get(2) + g4.get(6) == 1; // 3-4

            switch (n) {
            case 1:
                roll(g1, d);
                if (c1) {
                    roll(g2, -d);
                    if (c2) {
                        roll(g3, d);
                        if (c3) roll(g4, -d);
                    }
                }
                break;
            case 2:
                roll(g2, d);
                if (c1) roll(g1, -d);
                if (c2) {
                    roll(g3, -d);
                    if (c3) roll(g4, d);
                }
                break;
            case 3:
                roll(g3, d);
                if (c3) roll(g4, -d);
                if (c2) {
                    roll(g2, -d);
                    if (c1) roll(g1, d);
                }
                break;
            case 4:
                roll(g4, d);
                if (c3) {
                    roll(g3, -d);
                    if (c2) {
                        roll(g2, d);
                        if (c2) roll(g1, -d);
                    }
                }
                break;
            }
//            System.out.println(g1);
//            System.out.println(g2);
//            System.out.println(g3);
//            System.out.println(g4);
//            System.out.println();
        }
        int sum = g1.get(0) + g2.get(0) * 2 + g3.get(0) * 4 + g4.get(0) * 8;
        System.out.println(sum);
    }
}
