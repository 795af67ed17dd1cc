import java.util.Scanner;

public class Main {
    static class Wheel {
        StringBuilder s;
        char left, right; // 9시, 3시
        int id;

        Wheel(String str) {
            s = new StringBuilder(str);
            left = s.charAt(6);
            right = s.charAt(2);
        }

        void turn(int d) {
            if (d == 1) {
                s.insert(0, s.charAt(7)).deleteCharAt(8);
            } else if (d == -1) {
                s.append(s.charAt(0)).deleteCharAt(0);
            }
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Wheel[] w = new Wheel[4];
        for (int i = 0; i < 4; i++) w[i] = new Wheel(scan.next());

        int count = scan.nextInt();
        for (int c = 0; c < count; c++) {
            int target = scan.nextInt() - 1;
            int[] plan = new int[4];
            plan[target] = scan.nextInt();
            // 먼저 방향만 정하고 한번에 돌린다
            for (int i = target; i < 3 && w[i].right != w[i + 1].left; i++) plan[i + 1] = -plan[i];
            for (int i = target; i > 0 && w[i].left != w[i - 1].right; i--) plan[i - 1] = -plan[i];
            for (int i = 0; i < 4; i++) w[i].turn(plan[i]);
        }

        int total = 0;
        for (int i = 3; i >= 0; i--) total = total * 2 + (w[i].s.charAt(0) - '0');
        System.out.println(total);
    }
}
