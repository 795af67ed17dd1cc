import java.io.*;
import java.util.StringTokenizer;

// 메모리 ?kb 시간 ?ms
public class Main {

    private static final int LEFT = 6, RIGHT = 2, SIZE = 8;
    private static final String[] origin = new String[4];
    private static final int[] top = new int[4];

    private static int pole(int g, int pos) {
        return origin[g].charAt((top[g] + pos) % SIZE) - '0';
    }

    private static void operate(int g, int dir) {
        int from = g, to = g;
        while (from > 0 && pole(from, LEFT) + pole(from - 1, RIGHT) == 1) from--;
        while (to < 3 && pole(to, RIGHT) + pole(to + 1, LEFT) == 1) to++;

        // 홀짝이 같으면 같은 방향
        for (int i = from; i <= to; i++) {
            int d = (i % 2 == g % 2) ? dir : -dir;
            top[i] = (top[i] - d) % SIZE;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int i = 0; i < 4; i++) origin[i] = in.readLine();

        int count = Integer.parseInt(in.readLine());
        while (count-- > 0) {
            StringTokenizer tk = new StringTokenizer(in.readLine());
            operate(Integer.parseInt(tk.nextToken()) - 1, Integer.parseInt(tk.nextToken()));
        }

        int answer = 0;
        for (int i = 0; i < 4; i++) answer += pole(i, 0) * (int) Math.pow(2, i);
        out.write(answer + "\n");
        out.flush();
    }
}
