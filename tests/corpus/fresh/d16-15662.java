import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int RIGHT = 2, LEFT = 6;
    static int T;
    static String[] saw;

    static String shift(String s, int dir) {
        return dir == 1 ? s.charAt(7) + s.substring(0, 7) : s.substring(1) + s.charAt(0);
    }

    static void simulation(int start, int dir) {
        String[] next = saw.clone();
        next[start] = shift(saw[start], dir);

        int d = dir;
        for (int i = start - 1; i >= 0; i--) {
            d *= -1;
            // 극이 같으면 회전 X
            if (saw[i].charAt(RIGHT) == saw[i + 1].charAt(LEFT)) continue;
            next[i] = shift(saw[i], d);
        }
        d = dir;
        for (int i = start + 1; i < T; i++) {
            d *= -1;
            if (saw[i].charAt(LEFT) == saw[i - 1].charAt(RIGHT)) continue;
            next[i] = shift(saw[i], d);
        }
        saw = next;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(in.readLine());
        saw = new String[T];
        for (int i = 0; i < T; i++) saw[i] = in.readLine();

        int K = Integer.parseInt(in.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer tk = new StringTokenizer(in.readLine(), " ");
            simulation(Integer.parseInt(tk.nextToken()) - 1, Integer.parseInt(tk.nextToken()));
        }

        int dap = 0;
        for (int i = 0; i < T; i++) {
            if (saw[i].charAt(0) == '1') dap += Math.pow(2, i);
        }
        System.out.print(dap);
    }
}
