import java.util.Scanner;

// 3주차 공통문제 톱니바퀴
public class Main {
    static class Wheel {
        char[] t;
        Wheel prev, next;

        Wheel(String s) { t = s.toCharArray(); }

        void sigye() {
            char tmp = t[7];
            for (int i = 1; i < 8; i++) {
                t[i] = t[i - 1];
            }
            t[0] = tmp;
        }

        void bansigye() {
            char tmp = t[0];
            for (int i = 0; i < 7; i++) {
                t[i] = t[i + 1];
            }
            t[7] = tmp;
        }

        // caller : 나를 돌린 바퀴
        void move(boolean cw, Wheel caller) {
            if (prev != null && prev != caller && prev.t[2] != t[6]) prev.move(!cw, this);
            if (next != null && next != caller && next.t[6] != t[2]) next.move(!cw, this);
            if (cw) sigye();
            else bansigye();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Wheel[] ws = new Wheel[4];
        for (int i = 0; i < 4; i++) ws[i] = new Wheel(sc.next());
        for (int i = 0; i < 3; i++) { // 연결
            ws[i].next = ws[i + 1];
            ws[i + 1].prev = ws[i];
        }
        int K = sc.nextInt();
        while (K-- > 0) {
            int no = sc.nextInt();
            ws[no - 1].move(sc.nextInt() == 1, null);
        }
        int answer = 0;
        for (int i = 0; i < 4; i++) {
            //System.out.println(new String(ws[i].t));
            if (ws[i].t[0] == '1') answer += Math.pow(2, i);
        }
        System.out.println(answer);
    }
}
