import java.util.Scanner;

public class Main {
    static class Wheel {
        String nal;
        int top = 0;

        Wheel(String s) { nal = s; }
        char left() { return nal.charAt((top + 6) % 8); }
        char right() { return nal.charAt((top + 2) % 8); }
        boolean isS() { return nal.charAt(top) == '1'; }

        // 배열을 직접 안 밀고 포인터만 이동
        void move(int dir) {
            top = (top - dir) % 8;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Wheel[] ws = new Wheel[4];
        for (int i = 0; i < 4; i++) ws[i] = new Wheel(sc.next());

        int k = sc.nextInt();
        while (k-- > 0) {
            int who = sc.nextInt() - 1;
            int[] plan = new int[4];
            plan[who] = sc.nextInt();
            for (int i = who; i < 3 && ws[i].right() != ws[i + 1].left(); i++)
                plan[i + 1] = plan[i] * -1;
            for (int i = who; i > 0 && ws[i].left() != ws[i - 1].right(); i--)
                plan[i - 1] = plan[i] * -1;
//            System.out.println(Arrays.toString(plan));
            for (int i = 0; i < 4; i++) ws[i].move(plan[i]);
        }

        int jumsu = 0;
        for (int i = 0; i < 4; i++) {
            if (ws[i].isS()) jumsu += (int) Math.pow(2, i);
        }
        System.out.println(jumsu);
    }
}
