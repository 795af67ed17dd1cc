import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {

    static ArrayDeque<Character>[] dq = new ArrayDeque[4];
    static int[] spinInfo;

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));

        for (int i = 0; i < 4; i++) {
            dq[i] = new ArrayDeque<>();
            for (char c : bf.readLine().toCharArray()) {
                dq[i].addLast(c);
            }
        }

        int k = Integer.parseInt(bf.readLine());
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(bf.readLine());
            int target = Integer.parseInt(st.nextToken()) - 1;
            int dir = Integer.parseInt(st.nextToken());

            spinInfo = new int[4];
            spinInfo[target] = dir;
            lookRight(target);
            lookLeft(target);
            spinAll();
        }

        int answer = 0;
        for (int i = 0; i < 4; i++) {
            char twelve = dq[i].peekLast();
            if (twelve == '1') {
                answer += 1 << i;
            }
        }
        System.out.println(answer);
    }

    private static void lookRight(int cur) {
        if (cur == 3) {
            return;
        }
        char a = dq[cur].get(2);
        char b = dq[cur + 1].get(6);
        if (a != b) {
            spinInfo[cur + 1] = spinInfo[cur] * -1;
            lookRight(cur + 1);
        }
    }

    private static void lookLeft(int cur) {
        if (cur == 0) {
            return;
        }
//        Iterator<Character> it = dq[cur].iterator();
//        while (it.hasNext()) {
    }

    // 한번에 회전
    private static void spinAll() {
        for (int i = 0; i < 4; i++) {
            if (spinInfo[i] == 1) {
                dq[i].addFirst(dq[i].pollLast());
            } else if (spinInfo[i] == -1) {
                dq[i].addLast(dq[i].peekFirst());
            }
        }
    }
}
