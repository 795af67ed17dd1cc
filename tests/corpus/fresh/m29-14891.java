import java.io.*;
import java.util.*;

public class Main {
    static StringBuilder[] sb = new StringBuilder[4];

    static class Node {
        int idx, dir, from;
        Node(int idx, int dir, int from) { this.idx = idx; this.dir = dir; this.from = from; }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int i = 0; i < 4; i++) sb[i] = new StringBuilder(bf.readLine());
        int n = Integer.parseInt(bf.readLine());

        for (int i = 0; i < n; i++) {
            StringTokenizer tk = new StringTokenizer(bf.readLine());
            Queue<Node> q = new ArrayDeque<>();
            q.offer(new Node(Integer.parseInt(tk.nextToken()) - 1, Integer.parseInt(tk.nextToken()), -5));
            while (!q.isEmpty()) {
                Node now = q.poll();
                int x = now.idx;
                dolligi(x, now.dir);
                if (x > 0 && now.from != x - 1 && sb[x].charAt(6) != sb[x - 1].charAt(2))
                    q.offer(new Node(x - 1, -now.dir, x));
                if (x < 3 && now.from != x + 1 && sb[x].charAt(2) != sb[x + 1].charAt(6))
                    q.offer(new Node(x + 1, -now.dir, x));
            }
        }

        int dap = 0;
        for (int i = 0; i < 4; i++) dap += (sb[i].charAt(0) - '0') * (int) Math.pow(2, i);
        out.write(dap);
        out.close();
    }

    static void dolligi(int x, int dir) {
        if (dir == 1) {
            sb[x].insert(0, sb[x].charAt(7));
            sb[x].deleteCharAt(8);
        } else {
            // TODO 반시계
            // sb[x].reverse();
        }
    }
}
