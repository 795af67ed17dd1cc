import java.util.*;
import java.io.*;

public class Solution {
    static LinkedList<Integer>[] list;
    static int res = 0;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine().trim());
        for (int tc = 1; tc <= T; tc++) {
            int K = Integer.parseInt(br.readLine().trim());
            list = new LinkedList[4];
            for (int i = 0; i < 4; i++) {
                list[i] = new LinkedList<>();
                StringTokenizer st = new StringTokenizer(br.readLine());
                while (st.hasMoreTokens()) list[i].add(Integer.parseInt(st.nextToken()));
            } // 입력 끝

            for (int k = 0; k < K; k++) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                int num = Integer.parseInt(st.nextToken());
                int[] dir = new int[4];
                dir[num] = Integer.parseInt(st.nextToken());

                // 오른쪽 자석
                for (int i = num + 1; i < 4; i++) {
                    if (list[i - 1].get(2).equals(list[i].get(6))) break;
                    dir[i] = -dir[i - 1];
                }
                // 왼쪽 자석
                for (int i = num - 1; i >= 0; i--) {
                    if (list[i + 1].get(2).equals(list[i].get(6))) break;
                    dir[i] = -dir[i + 1];
                }
                for (int i = 0; i < 4; i++) {
                    if (dir[i] == 1) list[i].addFirst(list[i].removeLast());
                    else if (dir[i] == -1) list[i].addLast(list[i].removeFirst());
                }
            }
            int s = 1;
            for (int i = 0; i < 4; i++) {
                res += list[i].get(0) * s;
                s = s * 2;
            }
            System.out.println("#" + tc + " " + res);
        } // tc
    } // main
}
