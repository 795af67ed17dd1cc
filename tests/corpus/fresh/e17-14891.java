import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static class Topni {
        String s;
        int head = 0;
        Topni(String s) { this.s = s; }
        char get(int i) { return s.charAt((head + i) % 8); }
        void spin(int d) {
            head = (head - d) % 8;
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Topni[] t = new Topni[4];
        for (int i = 0; i < 4; i++) t[i] = new Topni(br.readLine());
        int k = Integer.parseInt(br.readLine().trim());
        for (int c = 0; c < k; c++) {
            String[] in = br.readLine().split(" ");
            int n = Integer.parseInt(in[0]) - 1;
            int[] d = new int[4];
            d[n] = Integer.parseInt(in[1]);
            for (int i = n - 1; i >= 0; i--)
                d[i] = t[i].get(2) == t[i + 1].get(6) ? 0 : -d[i + 1];
            for (int i = n + 1; i < 4; i++)
                d[i] = t[i].get(6) == t[i - 1].get(2) ? 0 : -d[i - 1];
            for (int i = 0; i < 4; i++) t[i].spin(d[i]);
        }
        int ans = 0;
        for (int i = 0; i < 4; i++) if (t[i].get(0) == '1') ans += 1 << i;
        System.out.print(ans);
    }
}
