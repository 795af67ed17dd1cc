import java.io.*;
import java.util.*;

/*
 * 톱니바퀴 / 구현, 시뮬레이션
 * 큐에 돌릴 톱니 넣고 하나씩 꺼내기
 */
public class Main {
    static List<List<Character>> list = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int i = 0; i < 4; i++) {
            list.add(new ArrayList<>());
            for (char c : br.readLine().toCharArray()) list.get(i).add(c);
        }
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            Queue<int[]> q = new ArrayDeque<>();
            // 번호, 방향, 진행방향
            q.offer(new int[]{Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()), 0});
            while (!q.isEmpty()) {
                int[] c = q.poll();
                List<Character> me = list.get(c[0]);
                char l = me.get(6), r = me.get(2);
                Collections.rotate(me, c[1]);
                if (c[2] <= 0 && c[0] > 0 && list.get(c[0] - 1).get(2) != l) q.offer(new int[]{c[0] - 1, -c[1], -1});
                if (c[2] >= 0 && c[0] < 3 && list.get(c[0] + 1).get(6) != r) q.offer(new int[]{c[0] + 1, -c[1], 1});
            }
        }
        int total = 0;
        for (int i = 0; i < 4; i++) {
            total += list.get(i).get(0) == '1' ? 1 << i : 0;
        }
        bw.write(total);
        bw.flush();
        bw.close();
    }
}
