import java.util.Scanner;

public class Main {
    static String[] t = new String[5];

    static String clock(String s) {
        return s.substring(7) + s.substring(0, 7);
    }

    static String unclock(String s) {
        StringBuilder sb = new StringBuilder(s);
        sb.deleteCharAt(0);
        sb.append(sb.charAt(6));
        return sb.toString();
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 1; i <= 4; i++) t[i] = sc.next();
        int k = sc.nextInt();
        while (k-- > 0) {
            int num = sc.nextInt();
            boolean cw = sc.nextInt() == 1;
            String[] old = t.clone();
            t[num] = cw ? clock(t[num]) : unclock(t[num]);
            // 왼쪽
            boolean flag = cw;
            for (int i = num; i > 1; i--) {
                if (old[i].substring(6, 7) != old[i - 1].substring(2, 3)) {
                    flag = !flag;
                    if (flag) t[i - 1] = clock(t[i - 1]);
                    else t[i - 1] = unclock(t[i - 1]);
                } else break;
            }
            // 오른쪽
            flag = cw;
            for (int i = num; i < 4; i++) {
                if (old[i].substring(2, 3) != old[i + 1].substring(6, 7)) {
                    flag = !flag;
                    if (flag) t[i + 1] = clock(t[i + 1]);
                    else t[i + 1] = unclock(t[i + 1]);
                } else break;
            }
        }
        int score = 0;
        for (int i = 1; i <= 4; i++) {
            if (t[i].startsWith("1")) score += 2 ^ (i - 1);
        }
        System.out.println(score);
    }
}
