import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static class Wheel {
        private String data;

        Wheel(String data) { this.data = data; }

        String getLeft() { return new String(data.substring(6, 7)); }
        String getRight() { return new String(data.substring(2, 3)); }
        boolean isSouth() { return data.charAt(0) == '1'; }

        void turn(int dir) {
            if (dir == 1) data = data.charAt(7) + data.substring(0, 7);
            else if (dir == -1) data = data.substring(1) + data.charAt(0);
        }

        @Override
        public String toString() { return "Wheel [data=" + data + "]"; }
    }

    static boolean attract(Wheel a, Wheel b) {
        return a.getRight() != b.getLeft();
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Wheel[] ws = new Wheel[4];
        for (int i = 0; i < 4; i++) ws[i] = new Wheel(br.readLine());
        int k = Integer.parseInt(br.readLine());
        while (k-- > 0) {
            String[] sp = br.readLine().split(" ");
            int n = Integer.parseInt(sp[0]) - 1;
            int[] dirs = new int[4];
            dirs[n] = Integer.parseInt(sp[1]);
            for (int i = n; i > 0; i--) if (attract(ws[i - 1], ws[i])) dirs[i - 1] = -dirs[i];
            for (int i = n; i < 3; i++) if (attract(ws[i], ws[i + 1])) dirs[i + 1] = -dirs[i];
            for (int i = 0; i < 4; i++) ws[i].turn(dirs[i]);
        }
        // 점수 계산
        double score = 0;
        for (int i = 0; i < 4; i++) {
            if (ws[i].isSouth()) score += Math.pow(2, i);
        }
        System.out.println(score);
    }
}
