// A right solution to boj-14891.
import java.util.Scanner;

public class Main {
    static final String[] GEARS = new String[4];

    static void spread(int i, int from, int way) {
        if (i > 0 && from != i - 1 && GEARS[i - 1].charAt(2) != GEARS[i].charAt(6)) spread(i - 1, i, -way);
        if (i < 3 && from != i + 1 && GEARS[i].charAt(2) != GEARS[i + 1].charAt(6)) spread(i + 1, i, -way);
        int cut = way == 1 ? 7 : 1;
        GEARS[i] = GEARS[i].substring(cut).concat(GEARS[i].substring(0, cut));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 4; i++) GEARS[i] = in.next();
        for (int moves = in.nextInt(); moves > 0; moves--) spread(in.nextInt() - 1, -1, in.nextInt());
        int score = 0;
        for (int i = 0; i < 4; i++) score += GEARS[i].charAt(0) - '0' << i;
        System.out.println(score);
    }
}
