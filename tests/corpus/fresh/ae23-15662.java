import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;

public class Main {
    static int T;
    static LinkedList<Integer>[] list;

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(in.readLine());
        list = new LinkedList[T + 1];
        for (int i = 1; i <= T; i++) {
            list[i] = new LinkedList<>();
            String line = in.readLine();
            for (int j = 0; j < 8; j++) {
                int v = line.charAt(j);
                list[i].add(v);
            }
        }
        int K = Integer.parseInt(in.readLine());
        for (int i = 0; i < K; i++) {
            String[] sp = in.readLine().split(" ");
            play(Integer.parseInt(sp[0]), Integer.parseInt(sp[1]));
        }
        int count = 0;
        for (int i = 1; i <= T; i++) {
            if (list[i].peekFirst() == 1) count++;
        }
        System.out.println(count);
    }

    // 같이 도는 구간 [s, e] 찾아서 돌린다
    private static void play(int num, int d) {
        int s = num, e = num;
        while (s > 1 && !list[s].get(6).equals(list[s - 1].get(2))) s--;
        while (e < T && !list[e].get(2).equals(list[e + 1].get(6))) e++;
        for (int i = s; i <= e; i++) {
            int nd = (i % 2 == 1) ? d : -d;
            if (nd == 1) list[i].addFirst(list[i].pollLast());
            else list[i].push(list[i].poll());
        }
    }
}
