import java.util.*;
import java.io.*;

/**
 * BOJ 15662 톱니바퀴(2)
 * 구현, 시뮬레이션
 */
public class Main {
    static int T;
    static String[] arr;

    static int stoi(String s) { return Integer.parseInt(s); }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = stoi(br.readLine());
        arr = new String[T + 1];
        for (int i = 1; i <= T; i++) arr[i] = br.readLine();

        int K = stoi(br.readLine());
        for (int c = 0; c < K; c++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int[] info = check(stoi(st.nextToken()), stoi(st.nextToken()));
            for (int i = 1; i <= T; i++) {
                if (info[i] > 0) arr[i] = arr[i].charAt(7) + arr[i].substring(0, 7);
                else if (info[i] < 0) arr[i] = arr[i].substring(1) + arr[i].charAt(0);
            }
        }

        int sCnt = 0;
        for (int i = 1; i < T; i++) {
            if (arr[i].startsWith("1")) sCnt++;
        }
        System.out.println(sCnt);
    }

    // 각 톱니 회전방향 구하기
    static int[] check(int start, int d) {
        int[] info = new int[T + 1];
        info[start] = d;
        for (int i = start; i < T; i++) {
            if (arr[i].charAt(2) == arr[i + 1].charAt(6)) break;
            info[i + 1] = -info[i];
        }
        for (int i = start; i > 1; i--) {
            if (arr[i].charAt(6) == arr[i - 1].charAt(2)) break;
            info[i - 1] = -info[i];
        }
//        System.out.println(Arrays.toString(info));
        return info;
    }
}
