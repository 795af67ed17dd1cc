import java.util.Scanner;

public class Main {

    static class Wheel {
        char[] t;
        Wheel prev, next;

        Wheel(String s) {
            t = s.toCharArray();
        }

        // 시계방향
        void cw() {
            char last = t[7];
            for (int i = 1; i < 8; i++) {
                t[i] = t[i - 1];
            }
            t[0] = last;
        }

        // 반시계방향
        void ccw() {
            char first = t[0];
            for (int i = 1; i < 8; i++) {
                t[i - 1] = t[i];
            }
            t[7] = first;
        }

        void go(boolean clock, Wheel from) {
            if (prev != null && prev != from && prev.t[2] != t[6]) prev.go(!clock, this);
            if (next != null && next != from && next.t[6] != t[2]) next.go(!clock, this);
            if (clock) cw();
            else ccw();
        }

        @Override
        public String toString() {
            return "Wheel [t=" + new String(t) + "]";
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Wheel[] ws = new Wheel[4];
        for (int i = 0; i < 4; i++) ws[i] = new Wheel(scan.next());
        for (int i = 0; i < 3; i++) {
            ws[i].next = ws[i + 1];
            ws[i + 1].prev = ws[i];
        }

        int k = scan.nextInt();
        while (k-- > 0) {
            int who = scan.nextInt();
            int how = scan.nextInt();
            ws[who - 1].go(how == 1, null);
            // System.out.println(ws[who - 1]);
        }

        String bin = "";
        for (Wheel w : ws) bin = w.t[0] + bin;
        System.out.println(Integer.parseInt(bin, 2));
        scan.close();
    }
}
