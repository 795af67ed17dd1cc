import java.util.*;

public class Main {
    static class Wheel {
        char[] pole;
        int top;
        Wheel(String s) { pole = s.toCharArray(); }
        char get(int i) { return pole[(top + i) % 8]; }
        void turn(int d) { top = Math.floorMod(top - d, 8); }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Wheel[] ws = new Wheel[4];
        for (int i = 0; i < 4; i++) ws[i] = new Wheel(scan.nextLine());
        int k = scan.nextInt();

        for (int c = 0; c < k; c++) {
            String[] cmd = scan.nextLine().split(" ");
            int n = Integer.parseInt(cmd[0]) - 1;
            int d = Integer.parseInt(cmd[1]);

            List<Wheel> friends = new ArrayList<>(); // 따라 도는 바퀴들
            for (int i = n - 1; i >= 0; i--) {
                if (ws[i].get(2) == ws[i + 1].get(6)) break;
                friends.add(ws[i]);
            }
            for (int i = n + 1; i < 4; i++) {
                if (ws[i].get(6) == ws[i - 1].get(2)) break;
                friends.add(ws[i]);
            }
            ws[n].turn(d);
            for (Wheel w : friends) w.turn(-d);
        }

        int ans = 0;
        for (int i = 0; i < 4; i++) if (ws[i].get(0) == '1') ans += 1 << i;
        System.out.println(ans);
    }
}
