import java.util.Scanner;

public class Main {
    static String g1, g2, g3, g4;
    static boolean f12, f23, f34; // 맞닿은 극이 다르면 true

    static String turn(String s, int d) {
        if (d == 1) return s.substring(7) + s.substring(0, 7);
        return s.substring(1) + s.substring(0, 1);
    }

    static void check() {
        if (g1.charAt(2) != g2.charAt(6)) f12 = true;
        if (g2.charAt(2) != g3.charAt(6)) f23 = true;
        if (g3.charAt(2) != g4.charAt(6)) f34 = true;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        g1 = scan.next();
        g2 = scan.next();
        g3 = scan.next();
        g4 = scan.next();
        int k = scan.nextInt();

        for (int i = 0; i < k; i++) {
            int num = scan.nextInt();
            int d = scan.nextInt();
            check();
            switch (num) {
            case 1: // 1번 톱니
                g1 = turn(g1, d);
                if (f12) g2 = turn(g2, -d);
                if (f12 && f23) g3 = turn(g3, d);
                if (f12 && f23 && f34) g4 = turn(g4, -d);
                break;
            case 2: // 2번 톱니
                g2 = turn(g2, d);
                if (f12) g1 = turn(g1, -d);
                if (f23) g3 = turn(g3, -d);
                if (f23 && f34) g4 = turn(g4, d);
            case 3: // 3번 톱니
                g3 = turn(g3, d);
                if (f34) g4 = turn(g4, -d);
                if (f23) g2 = turn(g2, -d);
                if (f23 && f12) g1 = turn(g1, d);
                break;
            case 4: // 4번 톱니
                g4 = turn(g4, d);
                if (f34) g3 = turn(g3, -d);
                if (f34 && f23) g2 = turn(g2, d);
                if (f34 && f23 && f12) g1 = turn(g1, -d);
                break;
            }
        }

        int sum = 0;
        if (g1.startsWith("1")) sum += 1;
        if (g2.startsWith("1")) sum += 2;
        if (g3.startsWith("1")) sum += 4;
        if (g4.startsWith("1")) sum += 8;
        System.out.println(sum);
    }
}
