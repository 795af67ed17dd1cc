import java.util.Scanner;

public class Main {
    static String[] wheel = new String[4];

    // 문자열 잘라 붙이기
    static String spin(String s, int dir) {
        if (dir == 1) return s.substring(7) + s.substring(0, 7);
        if (dir == -1) return s.substring(1) + s.charAt(0);
        return s;
    }

    static boolean isDiff(int a, int b) {
        String three = wheel[a].substring(2, 3);
        String nine = wheel[b].substring(6, 7);
        return three != nine;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) wheel[i] = sc.next();
        int k = sc.nextInt();
        for (int t = 0; t < k; t++) {
            int no = sc.nextInt() - 1;
            int[] dirs = new int[4];
            dirs[no] = sc.nextInt();
            for (int i = no; i < 3 && isDiff(i, i + 1); i++) dirs[i + 1] = dirs[i] * -1;
            for (int i = no; i > 0 && isDiff(i - 1, i); i--) dirs[i - 1] = dirs[i] * -1;
            for (int i = 0; i < 4; i++) wheel[i] = spin(wheel[i], dirs[i]);
        }
        int jumsu = 0;
        for (int i = 0; i < 4; i++) {
            if (wheel[i].startsWith("1")) jumsu += 2 ^ i;
        }
        System.out.println(jumsu);
        sc.close();
    }
}
