import java.util.*;

public class Main {
    static String[] tob = new String[4];

    static String hoejeon(String s, int d) {
        if (d == 1) return s.substring(7) + s.substring(0, 7);
        if (d == -1) return s.substring(1) + s.charAt(0);
        return s;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 4; i++) tob[i] = in.next();
        int k = in.nextInt();
        for (; k > 0; k--) {
            int n = in.nextInt() - 1;
            int[] d = new int[4];
            d[n] = in.nextInt();
            boolean[] diff = new boolean[3]; // 맞닿은 극
            for (int i = 0; i < 3; i++)
                diff[i] = tob[i].substring(2, 3) != tob[i + 1].substring(6, 7);
            for (int i = n; i < 3 && diff[i]; i++) d[i + 1] = -d[i];
            for (int i = n - 1; i >= 0 && diff[i]; i--) d[i] = -d[i + 1];
            for (int i = 0; i < 4; i++) tob[i] = hoejeon(tob[i], d[i]);
        }
        String bin = "";
        for (String s : tob) bin += s.charAt(0);
        System.out.print(Integer.parseInt(bin, 2));
    }
}
