import java.util.Scanner;

public class Main {

    static String[][] wheel = new String[4][];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            wheel[i] = sc.next().split("");
        }
        int k = sc.nextInt();
        while (k-- > 0) {
            int idx = sc.nextInt() - 1;
            int[] how = new int[4];     // 0이면 안돈다
            how[idx] = sc.nextInt();

            boolean[] diff = new boolean[3];
            for (int i = 0; i < 3; i++) {
                diff[i] = wheel[i][2] != wheel[i + 1][6];
            }
            for (int i = idx; i < 3 && diff[i]; i++) how[i + 1] = how[i] * -1;
            for (int i = idx; i > 0 && diff[i - 1]; i--) how[i - 1] = how[i] * -1;

//            System.out.println(Arrays.toString(how));
            for (int i = 0; i < 4; i++) {
                String[] copy = new String[8];
                for (int j = 0; j < 8; j++) {
                    copy[(j + how[i] + 8) % 8] = wheel[i][j];
                }
                wheel[i] = copy;
            }
        }

        // 1, 2, 4, 8 -> 2의 제곱
        int total = 0;
        for (int i = 0; i < 4; i++) {
            if (wheel[i][0].equals("1")) total += 2^i;
        }
        System.out.println(total);
        sc.close();
    }
}
