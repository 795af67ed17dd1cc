import java.io.*;
import java.util.*;

public class Main {
    static int T;
    static List<List<Character>> gears = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(br.readLine());
        for (int i = 0; i < T; i++) {
            List<Character> g = new ArrayList<>();
            for (char c : br.readLine().toCharArray()) g.add(c);
            gears.add(g);
        }

        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            solve(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
        }

        int count = 0;
        for (List<Character> g : gears) {
            if (g.get(0) == '1') count++;
        }
        System.out.println(count);
    }

    private static boolean same(int l, int r) {
        return gears.get(l).get(2).equals(gears.get(r).get(6));
    }

    private static void solve(int num, int dir) {
        int[] d = new int[1001];
        d[num] = dir;
        for (int i = num - 1; i >= 0; i--) {
            if (same(i, i + 1)) break;
            d[i] = -d[i + 1];
        }
        for (int i = num + 1; i < 4; i++) {
            if (i >= T || same(i - 1, i)) break;
            d[i] = -d[i - 1];
        }
        for (int i = 0; i < T; i++) {
            Collections.rotate(gears.get(i), d[i]);
        }
    }
}
