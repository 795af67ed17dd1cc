import java.io.*;
import java.util.*;

public class Main {
    static List<LinkedList<String>> gears = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            gears.add(new LinkedList<>(Arrays.asList(br.readLine().split(""))));
        }

        int k = Integer.parseInt(br.readLine());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int no = Integer.parseInt(st.nextToken()) - 1;
            int dir = Integer.parseInt(st.nextToken());
            operate(no, -1, dir);
        }

        int score = 0;
        for (int i = 0; i < 4; i++) {
            score += Integer.parseInt(gears.get(i).peekFirst()) << i;
        }
        System.out.println(score);
    }

    /** 맞닿은 극이 다른지 확인 */
    private static boolean isDifferent(int left, int right) {
        String a = gears.get(left).get(2);
        String b = gears.get(right).get(6);
        return a != b;
    }

    private static void operate(int cur, int from, int dir) {
        if (cur > 0 && cur - 1 != from && isDifferent(cur - 1, cur)) operate(cur - 1, cur, -dir);
        if (cur < 3 && cur + 1 != from && isDifferent(cur, cur + 1)) operate(cur + 1, cur, -dir);

        LinkedList<String> g = gears.get(cur);
        if (dir == 1) g.addFirst(g.pollLast());
        else g.addLast(g.pollFirst());
    }
}
