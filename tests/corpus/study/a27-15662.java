import java.io.*;
import java.util.*;

public class Main {

    static final int RIGHT = 3;
    static final int LEFT = 7;

    static class Node {
        int idx, dir;
        public Node(int idx, int dir) {
            this.idx = idx;
            this.dir = dir;
        }
    }

    static List<List<Integer>> gears = new ArrayList<>();
    static int t;

    public static void main(String[] args) throws Exception {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        t = Integer.parseInt(bf.readLine());
        for (int i = 0; i < t; i++) {
            List<Integer> tmp = new ArrayList<>();
            for (String s : bf.readLine().split("")) tmp.add(Integer.parseInt(s));
            gears.add(tmp);
        }
        int k = Integer.parseInt(bf.readLine());
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(bf.readLine());
            int number = Integer.parseInt(st.nextToken());
            int dir = Integer.parseInt(st.nextToken());
            simulation(number, dir);
        }
        System.out.println(gears.stream().filter(g -> g.get(0) == 1).count());
    }

    private static void simulation(int number, int dir) {
        boolean[] check = new boolean[t + 1];
        Queue<Node> q = new ArrayDeque<>();
        q.offer(new Node(number, dir));
        while (!q.isEmpty()) {
            Node now = q.poll();
            int x = now.idx;
            check[x] = true;
            List<Integer> me = gears.get(x);

            if (x > 0 && !check[x - 1] && !me.get(LEFT).equals(gears.get(x - 1).get(RIGHT))) {
                q.offer(new Node(x - 1, -dir));
            }
            if (x < t - 1 && !check[x + 1] && !me.get(RIGHT).equals(gears.get(x + 1).get(LEFT))) {
                q.offer(new Node(x + 1, -dir));
            }
            Collections.rotate(me, now.dir); // 이런 함수가 있었음
        }
    }
}
