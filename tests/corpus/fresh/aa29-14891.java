import java.util.Scanner;

public class Main {
    static String s1, s2, s3, s4;

    static String turn(String s, int d) {
        String r = "";
        if (d == 1) {
            r = s.substring(7) + s.substring(0, 7);
        } else {
            r = s.substring(1, 7) + s.charAt(0);
        }
        // 길이 8 맞추기
        while (r.length() < 8) r += s.charAt(0);
        return r;
    }

    static boolean diff(String a, String b) {
        return a.charAt(2) != b.charAt(6);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        s1 = scan.nextLine();
        s2 = scan.nextLine();
        s3 = scan.nextLine();
        s4 = scan.nextLine();
        int k = scan.nextInt();
        int[][] cmd = new int[k][2];
        for (int i = 0; i < k; i++) {
            cmd[i][0] = scan.nextInt();
            cmd[i][1] = scan.nextInt();
        }

        for (int i = 0; i < k; i++) {
            int d = cmd[i][1];
            int rd = d * (-1);
            String o1 = s1, o2 = s2, o3 = s3, o4 = s4;
            if (cmd[i][0] == 1) {
                s1 = turn(o1, d);
                if (!diff(o1, o2)) continue;
                s2 = turn(o2, rd);
                if (!diff(o2, o3)) continue;
                s3 = turn(o3, d);
                if (!diff(o3, o4)) continue;
                s4 = turn(o4, rd);
            } else if (cmd[i][0] == 2) {
                s2 = turn(o2, d);
                if (diff(o1, o2)) s1 = turn(o1, rd);
                if (!diff(o2, o3)) continue;
                s3 = turn(o3, rd);
                if (!diff(o3, o4)) continue;
                s4 = turn(o4, d);
            } else if (cmd[i][0] == 3) {
                s3 = turn(o3, d);
                if (diff(o3, o4)) s4 = turn(o4, rd);
                if (!diff(o2, o3)) continue;
                s2 = turn(o2, rd);
                if (!diff(o1, o2)) continue;
                s1 = turn(o1, d);
            } else {
                s4 = turn(o4, d);
                if (!diff(o3, o4)) continue;
                s3 = turn(o3, rd);
                if (!diff(o2, o3)) continue;
                s3 = turn(o2, d);
                if (!diff(o1, o2)) continue;
                s1 = turn(o1, rd);
            }
        }
        int total = 0;
        total += s1.charAt(0) == '1' ? 1 : 0;
        total += s2.charAt(0) == '1' ? 2 : 0;
        total += s3.charAt(0) == '1' ? 4 : 0;
        total += s4.charAt(0) == '1' ? 8 : 0;
        System.out.print(total);
    }
}
