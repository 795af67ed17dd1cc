import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int[][] map = new int[4][8];
    static int[] dx = {-1, 1};

    static class Node {
        int x, dir;
        Node(int x, int dir) {
            this.x = x;
            this.dir = dir;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            String s = String.valueOf(sc.nextInt());
            for (int j = 0; j < 8; j++) {
                map[i][j] = s.charAt(j) - '0';
            }
        }
        int K = sc.nextInt();
        for (int i = 0; i < K; i++) {
            bfs(sc.nextInt() - 1, sc.nextInt());
        }

        // 1 2 4 8점
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            if (map[i][0] == 1) sum += 2 ^ i;
        }
        System.out.println(sum);
    }

    static void bfs(int start, int dir) {
        boolean[] visit = new boolean[4];
        Queue<Node> q = new LinkedList<>();
        q.add(new Node(start, dir));
        visit[start] = true;

        while (!q.isEmpty()) {
            Node cur = q.poll();
            move(cur.x, cur.dir);
            for (int d = 0; d < 2; d++) {
                int nx = cur.x + dx[d];
                if (nx < 0 || nx >= 4 || visit[nx]) continue;
                int a = Math.min(nx, cur.x);
                if (map[a][2] == map[a + 1][6]) continue;
                visit[nx] = true;
                q.add(new Node(nx, -cur.dir));
            }
        }
    }

    static void move(int x, int dir) {
        int[] copy = new int[8];
        for (int j = 0; j < 8; j++) copy[(j + dir + 8) % 8] = map[x][j];
        map[x] = copy;
    }
}
