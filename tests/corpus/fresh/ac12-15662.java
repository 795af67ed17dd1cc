import java.io.*;
import java.util.*;

/*
 * 톱니바퀴(2)
 * 시뮬레이션 + bfs
 * 걸린시간 : 2시간 반..
 */
public class Main {
    static class Node {
        int idx;
        int dir;

        public Node(int idx, int dir) {
            this.idx = idx;
            this.dir = dir;
        }
    }

    static int T;
    static char[][] map;
    static int[] dx = {-1, 1};
    static int[] mine = {6, 2};
    static int[] yours = {2, 6};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(br.readLine());
        map = new char[T + 1][];
        for (int i = 1; i <= T; i++) {
            map[i] = br.readLine().toCharArray();
        }
        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            String[] sp = br.readLine().split(" ");
            bfs(Integer.parseInt(sp[0]), Integer.parseInt(sp[1]));
            // System.out.println(Arrays.deepToString(map));
        }
        int count = 0;
        for (int i = 1; i <= T; i++) {
            if (map[i][0] == '1') count++;
        }
        System.out.println(count);
    }

    static void bfs(int s, int d) {
        Queue<Node> q = new ArrayDeque<>();
        boolean[] v = new boolean[T + 1];
        q.offer(new Node(s, d));
        v[s] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            for (int i = 0; i < 2; i++) {
                int next = cur.idx + dx[i];
                if (next < 1 || next >= T) continue;
                if (v[next]) continue;
                if (map[cur.idx][mine[i]] == map[next][yours[i]]) continue;
                v[next] = true;
                q.offer(new Node(next, cur.dir * -1));
            }
            milgi(cur.idx, cur.dir);
        }
    }

    static void milgi(int n, int d) {
        if (d == -1) {
            char temp = map[n][0];
            for (int i = 0; i < 7; i++) {
                map[n][i] = map[n][i + 1];
            }
            map[n][7] = temp;
        } else {
            char temp = map[n][7];
            for (int i = 0; i < 7; i++) {
                map[n][i + 1] = map[n][i];
            }
            map[n][0] = temp;
        }
    }
}
