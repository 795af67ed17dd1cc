//package baekjoon.samsung;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Gear {
    int no;
    String teeth;
    Gear left, right;

    Gear(int no, String teeth) {
        this.no = no;
        this.teeth = teeth;
    }

    // 옆 톱니 먼저 돌리고 나는 마지막에 돈다
    void rotate(boolean clock) {
        if (left != null && left.teeth.charAt(2) != teeth.charAt(6)) {
            left.rotate(!clock);
        }
        if (right != null && right.teeth.charAt(6) != teeth.charAt(2)) {
            right.rotate(!clock);
        }
        teeth = clock ? teeth.substring(7) + teeth.substring(0, 7)
                      : teeth.substring(1) + teeth.charAt(0);
    }

    int getScore() {
        return teeth.startsWith("1") ? no : 0;
    }

    @Override
    public String toString() {
        return "Gear [no=" + no + ", teeth=" + teeth + "]";
    }
}

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Gear[] gears = new Gear[5];
        for (int i = 1; i <= 4; i++) {
            gears[i] = new Gear(i, br.readLine());
            if (i > 1) { // 연결
                gears[i].left = gears[i - 1];
                gears[i - 1].right = gears[i];
            }
        }
        int n = Integer.parseInt(br.readLine());
        for (int i = 0; i < n; i++) {
            String[] cmd = br.readLine().split(" ");
            gears[Integer.parseInt(cmd[0])].rotate(cmd[1].equals("1"));
        }
        int result = 0;
        for (int i = 1; i <= 4; i++) result += gears[i].getScore();
        System.out.println(result);
    }
}
