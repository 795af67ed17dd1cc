import java.io.*;
import java.util.*;

class Gear {
    int[] tooth = new int[8];
    int left;   // 9시
    int right;  // 3시
    int dir;    // 이번에 돌 방향

    Gear(String s) {
        for (int i = 0; i < 8; i++) {
            tooth[i] = s.charAt(i) - '0';
        }
        this.left = tooth[6];
        this.right = tooth[2];
    }

    void rotate() {
        if (dir == 0) return;
        int[] next = new int[8];
        for (int i = 0; i < 8; i++) {
            next[(i + dir + 8) % 8] = tooth[i];
        }
        tooth = next;
    }

    @Override
    public String toString() {
        return "Gear [tooth=" + Arrays.toString(tooth) + ", dir=" + dir + "]";
    }
}

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        List<Gear> list = new ArrayList<>();
        for (int i = 0; i < 4; i++) list.add(new Gear(in.readLine()));

        int k = Integer.parseInt(in.readLine());
        while (k-- > 0) {
            String[] sp = in.readLine().split(" ");
            int target = Integer.parseInt(sp[0]) - 1;
            list.get(target).dir = Integer.parseInt(sp[1]);

            for (int i = target - 1; i >= 0; i--) {
                if (list.get(i).right == list.get(i + 1).left) break;
                list.get(i).dir = -list.get(i + 1).dir;
            }
            for (int i = target + 1; i < 4; i++) {
                if (list.get(i).left == list.get(i - 1).right) break;
                list.get(i).dir = -list.get(i - 1).dir;
            }
            // 한꺼번에 회전
            for (Gear g : list) {
                g.rotate();
            }
            //System.out.println(list);
        }

        int point = 0, p = 1;
        for (Gear g : list) {
            if (g.tooth[0] == 1) point += p;
            p *= 2;
        }
        System.out.println(point);
    }
}
