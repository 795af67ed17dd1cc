import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/*
 * 톱니바퀴 / 골드5 / 구현
 * 맞닿는 곳 : 2, 6
 */
public class Main {
    static String[] gear = new String[4];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            gear[i] = br.readLine();
        }
        int n = Integer.parseInt(br.readLine());

        for (int i = 0; i < n; i++) {
            String[] sp = br.readLine().split(" ");
            int target = Integer.parseInt(sp[0]) - 1;
            int direction = Integer.parseInt(sp[1]);

            boolean[] diff = new boolean[3];
            for (int j = 0; j < 3; j++) {
                diff[j] = gear[j].substring(2, 3) != gear[j + 1].substring(6, 7);
            }

            rotation(target, direction);
            int now = direction;
            for (int j = target - 1; j >= 0 && diff[j]; j--) {
                now = -now;
                rotation(j, now);
            }
            for (int j = target + 1; j < 4 && diff[j - 1]; j++) {
                now = -now;
                rotation(j, now);
            }
        }

        int[] point = {1, 2, 4, 8};
        int total = 0;
        for (int i = 0; i < 4; i++) {
//            System.out.println(gear[i]);
            if (gear[i].startsWith("0")) total += point[i];
        }
        System.out.println(total);
    }

    static void rotation(int idx, int direction) {
        String s = gear[idx];
        if (direction == -1) {
            gear[idx] = s.substring(1) + s.charAt(0);
        } else {
            s = s.charAt(7) + s.substring(0, 7);
        }
    }
}
