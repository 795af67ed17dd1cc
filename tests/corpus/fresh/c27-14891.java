import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int gear[][] = new int[4][8];
        for (int i = 0; i < 4; i++) {
            String line = s.nextLine();
            for (int j = 0; j < 8; j++)
                gear[i][j] = line.charAt(j) - 48;
        }
        int count = s.nextInt(); //회전 횟수

        for (int c = 0; c < count; c++) {
            String[] order = s.nextLine().split(" ");
            int number = Integer.parseInt(order[0]) - 1;
            int way = Integer.parseInt(order[1]);

            boolean[] different = new boolean[3];
            for (int i = 0; i < 3; i++)
                different[i] = gear[i][2] != gear[i + 1][6];

            change(gear[number], way);

            int w = way;
            for (int i = number; i < 3 && different[i]; i++) {
                w = -w;
                change(gear[i + 1], w);
            }
            for (int i = number - 1; i >= 0 && different[i]; i--) {
                change(gear[i], -way);
            }
            /*
            if (number == 0) {
                if (gear[0][2] != gear[1][6]) change(gear[1], -way);
            } else if (number == 1) {
            }
            */
        }

        int sum = 0;
        int p = 1;
        for (int i = 0; i < 4; i++) {
            if (gear[i][0] == 0) sum = sum + p; //S극이면
            p = p * 2;
        }
        System.out.print(sum);
    }

    public static void change(int[] g, int way) {
        int[] temp = g;
        if (way == 1) {
            g[0] = temp[7];
            for (int i = 1; i < 8; i++) g[i] = temp[i - 1];
        } else {
            g[7] = temp[0];
            for (int i = 0; i < 7; i++) g[i] = temp[i + 1];
        }
    }
}
