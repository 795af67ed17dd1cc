import java.util.Scanner;

public class Main {

    static String[] wheel = new String[5];
    static int[] state;

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        for (int i = 1; i <= 4; i++) {
            wheel[i] = scan.next();
        }
        int count = scan.nextInt();
        for (int c = 0; c < count; c++) {
            int target = scan.nextInt();
            state = new int[5];
            state[target] = scan.nextInt();
            for (int i = target; i < 4 && isDifferent(i, i + 1); i++) state[i + 1] = state[i] * -1;
            for (int i = target; i > 1 && isDifferent(i - 1, i); i--) state[i - 1] = state[i] * -1;
            for (int i = 1; i <= 4; i++) move(i);
        }
        int answer = 0;
        for (int i = 1; i <= 4; i++) {
            if (wheel[i].startsWith("1")) answer += (int) Math.pow(2, i - 1);
        }
        System.out.println(answer);
    }

    /** 맞닿은 극이 다른지 */
    private static boolean isDifferent(int l, int r) {
        String a = wheel[l].substring(2, 3);
        String b = wheel[r].substring(6, 7);
        return a != b;
    }

    private static void move(int i) {
        String s = wheel[i];
        if (state[i] == 1) {
            wheel[i] = s.charAt(7) + s.substring(0, 7);
        } else if (state[i] == -1) {
            wheel[i] = s.substring(0, 7) + s.charAt(0);
        }
    }
}
