import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.StringTokenizer;

public class Main {
    static ArrayList<LinkedList<String>> list = new ArrayList<>();
    static int[] dx = {-1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            String[] s = br.readLine().split("");
            LinkedList<String> one = new LinkedList<>();
            for (int j = 0; j < 8; j++) {
                one.add(s[j]);
            }
            list.add(one);
        }
        int k = Integer.parseInt(br.readLine());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int num = Integer.parseInt(st.nextToken()) - 1;
            int dir = Integer.parseInt(st.nextToken());
            int[] go = new int[4];
            go[num] = dir;

            //오른쪽 검사
            for (int i = num; i < 3; i++) {
                String me = list.get(i).get(2);
                String you = list.get(i + 1).get(6);
                if (me != you) {
                    dir = -dir;
                    go[i + 1] = dir;
                } else {
                    break;
                }
            }
            //왼쪽 검사
            for (int i = num; i > 0; i--) {
                String me = list.get(i).get(6);
                String you = list.get(i - 1).get(2);
                if (me != you) {
                    dir = -dir;
                    go[i - 1] = dir;
                } else {
                    break;
                }
            }
            for (int i = 0; i < 4; i++) {
                if (go[i] == 0) continue;
                LinkedList<String> cur = list.get(i);
                if (go[i] == 1) {
                    cur.addFirst(cur.removeLast());
                } else {
                    cur.addLast(cur.removeFirst());
                }
            }
            //System.out.println(list);
        }
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            if (list.get(i).get(0).equals("1")) {
                sum += (i + 1);
            }
        }
        System.out.println(sum);
    }
}
