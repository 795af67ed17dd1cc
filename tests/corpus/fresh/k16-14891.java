import java.io.*;
import java.util.*;

public class Main {
    static List<List<String>> gears = new ArrayList<>();
    static boolean[] v;

    static void dfs(int cur, int dir) {
        v[cur] = true;
        List<String> me = gears.get(cur);
        if (cur - 1 >= 0 && !v[cur - 1]) {
            if (me.get(6) != gears.get(cur - 1).get(2)) dfs(cur - 1, -dir);
        }
        if (cur + 1 < 4 && !v[cur + 1]) {
            if (me.get(2) != gears.get(cur + 1).get(6)) dfs(cur + 1, -dir);
        }
        Collections.rotate(me, dir); // 이런게 있었네..
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            gears.add(new ArrayList<>(Arrays.asList(bf.readLine().split(""))));
        }
        int n = Integer.parseInt(bf.readLine());
        for (int i = 0; i < n; i++) {
            String[] sp = bf.readLine().split(" ");
            v = new boolean[4];
            dfs(Integer.parseInt(sp[0]) - 1, Integer.parseInt(sp[1]));
        }
        int total = 0;
        for (int i = 0; i < 4; i++) {
            total += Integer.parseInt(gears.get(i).get(0)) * (int) Math.pow(2, i);
        }
        System.out.print(total);
    }
}
