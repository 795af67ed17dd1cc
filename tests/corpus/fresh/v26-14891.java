import java.util.Scanner;

public class Main {
    static StringBuilder[] w = new StringBuilder[4];

    static boolean isDiff(int me, int you) {
        return w[me].charAt(2) != w[you].charAt(6);
    }

    static void clock(int i) {
        char c = w[i].charAt(7);
        w[i].deleteCharAt(7).insert(0, c);
    }

    static void work(int i, int d, int side) {
        if (side >= 0 && i < 3 && isDiff(i, i + 1)) work(i + 1, -d, 1);
        if (side <= 0 && i > 0 && isDiff(i, i - 1)) work(i - 1, -d, -1);

        // 반시계 1번 = 시계 7번
        int n = d == 1 ? 1 : 7;
        for (int j = 0; j < n; j++) clock(i);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            w[i] = new StringBuilder(s.nextLine());
        }
        int k = s.nextInt();
        for (int i = 0; i < k; i++) {
            String[] tmp = s.nextLine().split(" ");
            work(Integer.parseInt(tmp[0]) - 1, Integer.parseInt(tmp[1]), 0);
        }

        String bin = "";
        for (int i = 0; i < 4; i++) bin = w[i].charAt(0) + bin;
        System.out.println(Integer.parseInt(bin, 2));
        s.close();
    }
}
