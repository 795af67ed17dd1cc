import java.util.*;

public class Main {
    static String[] topni = new String[4];

    // 시계방향
    static String cw(String s) {
        return s.substring(7) + s.substring(0, 7);
    }

    // 반시계방향
    static String ccw(String s) {
        return s.substring(1) + s.substring(0, 1);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        for (int i = 0; i < 4; i++) topni[i] = scan.next();
        int cnt = scan.nextInt();

        while (cnt > 0) {
            int num = scan.nextInt() - 1;
            int way = scan.nextInt();

            if (way == 1) topni[num] = cw(topni[num]);
            else topni[num] = ccw(topni[num]);

            // 오른쪽 톱니들
            int w = way;
            for (int i = num + 1; i < 4; i++) {
                String me = topni[i].substring(6, 7);
                String you = topni[i - 1].substring(2, 3);
                if (me != you) {
                    w = w * -1;
                    if (w == 1) topni[i] = cw(topni[i]);
                    else topni[i] = ccw(topni[i]);
                } else {
                    break;
                }
            }
            // 왼쪽 톱니들
            w = way;
            for (int i = num - 1; i >= 0; i--) {
                String me = topni[i].substring(2, 3);
                String you = topni[i + 1].substring(6, 7);
                if (me != you) {
                    w = w * -1;
                    if (w == 1) topni[i] = cw(topni[i]);
                    else topni[i] = ccw(topni[i]);
                } else {
                    break;
                }
            }
            cnt--;
        }

        int result = 0;
        for (int i = 0; i < 4; i++) {
            if (topni[i].charAt(0) == '1') result += 2 ^ i; // 1 2 4 8
        }
        System.out.println(result);
    }
}
