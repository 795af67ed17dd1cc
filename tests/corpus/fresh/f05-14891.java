import java.io.*;
import java.util.*;

public class Main {
    static class Gear {
        String teeth;
        int top;
        Gear left, right;

        Gear(String s) { teeth = s; }

        char at(int i) { return teeth.charAt((top + i) % 8); }

        void spin(int dir, Gear from) {
            if (left != null && left != from && left.at(2) != at(6)) left.spin(-dir, this);
            if (right != null && right != from && right.at(6) != at(2)) right.spin(-dir, this);
            top = (top + dir + 8) % 8; // 12시 위치 갱신
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Gear[] gears = new Gear[4];
        for (int i = 0; i < 4; i++) gears[i] = new Gear(br.readLine());
        for (int i = 0; i < 3; i++) {
            gears[i].right = gears[i + 1];
            gears[i + 1].left = gears[i];
        }
        int k = Integer.parseInt(br.readLine());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int no = Integer.parseInt(st.nextToken());
            gears[no - 1].spin(Integer.parseInt(st.nextToken()), null);
        }
        int score = 0;
        for (int i = 0; i < 4; i++) {
            if (gears[i].at(0) == '1') score += (int) Math.pow(2, i);
        }
        System.out.println(score);
    }
}
