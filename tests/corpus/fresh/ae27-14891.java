import java.util.Scanner;

public class Main {
    static String[] w = new String[4];

    static String shift(String s, int d) {
        int cut = d == 1 ? 7 : 1;
        return s.substring(cut) + s.substring(0, cut);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int i = 0; i < 4; i++) w[i] = s.next();
        int K = s.nextInt();

        // 맞닿은 극이 다르면 true
        boolean[] dareum = new boolean[3];
        for (int i = 0; i < 3; i++) dareum[i] = w[i].charAt(2) != w[i + 1].charAt(6);

        for (int turn = 0; turn < K; turn++) {
            int p = s.nextInt() - 1, d = s.nextInt();
            w[p] = shift(w[p], d);
            int ld = d, rd = d;
            for (int i = p - 1; i >= 0 && dareum[i]; i--) {
                ld = -ld;
                w[i] = shift(w[i], ld);
            }
            for (int i = p; i < 3 && dareum[i]; i++) {
                rd = -rd;
                w[i + 1] = shift(w[i + 1], rd);
            }
            // System.out.println(String.join(" ", w));
        }

        int sum = 0;
        if (w[0].startsWith("1")) sum += 1;
        else if (w[1].startsWith("1")) sum += 2;
        else if (w[2].startsWith("1")) sum += 4;
        else if (w[3].startsWith("1")) sum += 8;
        System.out.println(sum);
    }
}
