import java.io.*;
import java.util.*;

public class Main {
    static Deque<Character>[] dq = new ArrayDeque[4];
    static boolean[] check;
    static int[] dirArr;

    // 덱은 인덱스 접근이 안돼서 배열로 바꿈
    static char peekAt(int n, int idx) {
        Object[] o = dq[n].toArray();
        return (char) (Character) o[idx];
    }

    static void mark(int n, int d) {
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[]{n, d});
        check[n] = true;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            int x = now[0];
            dirArr[x] = now[1];
            if (x != 0 && check[x - 1] == false) {
                if (peekAt(x, 6) != peekAt(x - 1, 2)) {
                    check[x - 1] = true;
                    q.offer(new int[]{x - 1, -now[1]});
                }
            }
            if (x != 3 && check[x + 1] == false) {
                if (peekAt(x, 2) != peekAt(x + 1, 6)) {
                    check[x + 1] = true;
                    q.offer(new int[]{x + 1, -now[1]});
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int i = 0; i < 4; i++) {
            dq[i] = new ArrayDeque<>();
            for (char c : br.readLine().trim().toCharArray()) dq[i].addLast(c);
        }
        int K = Integer.parseInt(br.readLine().trim());
        for (int t = 0; t < K; t++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int n = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            check = new boolean[4];
            dirArr = new int[4];
            mark(n - 1, d);
            for (int i = 0; i < 4; i++) {
                switch (dirArr[i]) {
                    case 1:
                        dq[i].addFirst(dq[i].pollLast());
                        break;
                    case -1:
                        dq[i].addLast(dq[i].pollFirst());
                        break;
                }
            }
        }
        double res = 0;
        for (int i = 0; i < 4; i++) {
            if (dq[i].peekFirst() == '1') res += Math.pow(2, i);
        }
        bw.write(res + "\n");
        bw.flush();
        bw.close();
    }
}
