import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static class Node {
        int idx, dir;
        Node(int idx, int dir) {
            this.idx = idx;
            this.dir = dir;
        }
    }

    static int T;
    static String[] saw;
    static int[] dx = {-1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(br.readLine());
        saw = new String[T];
        for (int i = 0; i < T; i++) saw[i] = br.readLine();

        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            bfs(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
        }

        int cnt = 0;
        for (String s : saw) {
            if (s.startsWith("1")) cnt++;
        }
        System.out.println(cnt);
    }

    static void bfs(int start, int dir) {
        String[] before = saw.clone(); // 돌기 전 상태
        boolean[] chk = new boolean[T];
        Queue<Node> q = new ArrayDeque<>();
        q.offer(new Node(start, dir));
        chk[start] = true;

        while (!q.isEmpty()) {
            Node now = q.poll();
            String s = before[now.idx];
            saw[now.idx] = now.dir == 1 ? s.charAt(7) + s.substring(0, 7) : s.substring(1) + s.charAt(0);

            for (int d = 0; d < 2; d++) {
                int next = now.idx + dx[d];
                if (next < 0 || next > T) continue;
                if (chk[next]) continue;
                if (d == 0 && s.charAt(6) == before[next].charAt(2)) continue;
                if (d == 1 && s.charAt(2) == before[next].charAt(6)) continue;
                chk[next] = true;
                q.offer(new Node(next, -now.dir));
            }
        }
    }
}
