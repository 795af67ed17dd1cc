import java.io.*;

public class Main {
    static int[] bits = new int[4];

    // 12시가 0번 비트
    static boolean isDiff(int a, int b) {
        return (bits[a] & (1 << 2)) != (bits[b] & (1 << 6));
    }

    static int shift(int x, int d) {
        if (d > 0) return ((x << 1) | (x >> 7)) & 0xFF;
        if (d < 0) return (x >> 1) | ((x & 1) << 7);
        return x;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int i = 0; i < 4; i++) {
            String s = bf.readLine();
            for (int j = 0; j < 8; j++) {
                if (s.charAt(j) == '1') bits[i] |= 1 << j;
            }
        }
        int k = Integer.parseInt(bf.readLine());
        while (k-- > 0) {
            String[] in = bf.readLine().split(" ");
            int n = Integer.parseInt(in[0]) - 1;
            int[] ds = new int[4];
            ds[n] = Integer.parseInt(in[1]);
            for (int l = n; l > 0 && isDiff(l - 1, l); l--) ds[l - 1] = -ds[l];
            for (int r = n; r < 3 && isDiff(r, r + 1); r++) ds[r + 1] = -ds[r];
            for (int i = 0; i < 4; i++) bits[i] = shift(bits[i], ds[i]);
        }
        int answer = 0;
        for (int i = 0; i < 4; i++) answer |= (bits[i] & 1) << i;
        bw.write(answer + "\n");
        bw.close();
    }
}
