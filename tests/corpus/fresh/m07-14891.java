import java.util.Scanner;

public class Main {
    static String[] saw = new String[5];

    static String turn(String s, int dir) {
        if (dir == 1) return s.substring(7) + s.substring(0, 7);
        return s.substring(1) + s.substring(0, 1);
    }

    // a가 왼쪽 b가 오른쪽
    static boolean same(String a, String b) {
        return a.substring(2, 3) == b.substring(6, 7);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        for (int i = 1; i <= 4; i++) saw[i] = scan.next();
        int cnt = scan.nextInt();

        while (cnt-- > 0) {
            int target = scan.nextInt();
            int dir = scan.nextInt();
            String[] before = saw.clone(); // 돌리기 전 상태

            saw[target] = turn(before[target], dir);
            for (int i = target - 1, d = -dir; i >= 1; i--, d = -d) {
                if (same(before[i], before[i + 1])) break;
                saw[i] = turn(before[i], d);
            }
            for (int i = target + 1, d = -dir; i <= 4; i++, d = -d) {
                if (same(before[i - 1], before[i])) break;
                saw[i] = turn(before[i], d);
            }
        }

        String bin = "" + saw[4].charAt(0) + saw[3].charAt(0) + saw[2].charAt(0) + saw[1].charAt(0);
        //System.out.println(bin);
        System.out.println(Integer.parseInt(bin, 2));
    }
}
