import java.io.*;
import java.util.*;

class Gear {
    int[] teeth = new int[8];
    int next;

    Gear(String s) {
        for (int i = 0; i < 8; i++) teeth[i] = s.charAt(i) - 48;
    }

    int getLeft() { return teeth[6]; }
    int getRight() { return teeth[2]; }
    boolean isS() { return teeth[0] == 1; }

    void move() {
        int[] old = teeth.clone();
        if (next == 1) {
            System.arraycopy(old, 0, teeth, 1, 7);
            teeth[0] = old[7];
        }
        if (next == -1) {
            System.arraycopy(old, 1, teeth, 0, 7);
            teeth[7] = old[0];
        }
    }
}

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine());
        List<Gear> gearList = new ArrayList<>();
        for (int i = 0; i < T; i++) gearList.add(new Gear(br.readLine()));

        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int target = Integer.parseInt(st.nextToken()) - 1;
            gearList.get(target).next = Integer.parseInt(st.nextToken());

            for (int i = target - 1; i > 0; i--) {
                Gear me = gearList.get(i), prev = gearList.get(i + 1);
                if (me.getRight() == prev.getLeft()) break;
                me.next = -prev.next;
            }
            for (int i = target + 1; i < T; i++) {
                Gear me = gearList.get(i), prev = gearList.get(i - 1);
                if (me.getLeft() == prev.getRight()) break;
                me.next = -prev.next;
            }
            for (Gear g : gearList) g.move();
        }

        int count = 0;
        for (Gear g : gearList) {
            if (g.isS()) count++;
        }
        System.out.println(count);
    }
}
