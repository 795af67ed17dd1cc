import java.util.Scanner;

public class Main {

    static class Wheel {
        char[] t;
        Wheel left, right;

        Wheel(String s) { t = s.toCharArray(); }

        // 시계방향
        void cw() {
            char tmp = t[7];
            for (int i = 1; i < 8; i++) {
                t[i] = t[i - 1];
            }
            t[0] = tmp;
        }

        // 반시계방향
        void ccw() {
            char tmp = t[0];
            for (int i = 0; i < 7; i++) {
                t[i] = t[i + 1];
            }
            t[7] = tmp;
        }

        // from : 나를 돌린 바퀴
        void spin(int d, Wheel from) {
            if (left != null && left != from && left.t[2] != t[6]) left.spin(-d, this);
            if (right != null && right != from && right.t[6] != t[2]) right.spin(-d, this);
            if (d == 1) cw();
            else ccw();
        }
    }

    public static void main(String[] args) {
        // TODO Auto-generated method stub
        Scanner sc = new Scanner(System.in);
        Wheel[] ws = new Wheel[5];
        for (int i = 1; i <= 4; i++) ws[i] = new Wheel(sc.next());
        for (int i = 1; i < 4; i++) {
            ws[i].right = ws[i + 1];
            ws[i + 1].left = ws[i];
        }
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            ws[sc.nextInt()].spin(sc.nextInt(), null);
            //for (int j = 1; j <= 4; j++) System.out.println(ws[j].t);
        }
        int result = 0, p = 1;
        for (int i = 1; i <= 4; i++) {
            result += (ws[i].t[0] - '0') * p;
            p *= 2;
        }
        System.out.println(result);
        sc.close();
    }
}
