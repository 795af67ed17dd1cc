import java.io.*;
import java.util.*;

public class Solution {
    static List<LinkedList<Integer>> magnets;
    static boolean[] visited;

    static void go(int idx, int dir) {
        visited[idx] = true;
        if (idx > 0 && !visited[idx - 1] && !magnets.get(idx).get(6).equals(magnets.get(idx - 1).get(2))) {
            go(idx - 1, -dir);
        }
        if (idx < 3 && !visited[idx + 1] && !magnets.get(idx).get(2).equals(magnets.get(idx + 1).get(6))) {
            go(idx + 1, -dir);
        }
        LinkedList<Integer> m = magnets.get(idx);
        if (dir == 1) {
            m.addFirst(m.removeLast());
        } else {
            m.addLast(m.removeFirst());
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine());
        for (int tc = 1; tc <= T; tc++) {
            int K = Integer.parseInt(br.readLine());
            magnets = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                magnets.add(new LinkedList<>());
                for (int j = 0; j < 8; j++) magnets.get(i).add(Integer.parseInt(st.nextToken()));
            }
            for (int i = 0; i < K; i++) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                visited = new boolean[4];
                go(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
            }
            int sum = 0;
            for (int i = 0; i < 4; i++) {
                if (magnets.get(i).get(0) == 1) sum += 1 << i;
            }
            sb.append("#").append(tc).append(" ").append(sum).append("\n");
        }
        System.out.print(sb);
    }
}
