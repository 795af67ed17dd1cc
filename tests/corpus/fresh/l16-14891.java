import java.util.*;
import java.io.*;

public class Main {
    static String[] arr = new String[5];

    static String rotate(String s, int d) {
        // 1이면 맨뒤를 맨앞으로
        if (d == 1) return s.substring(7) + s.substring(0, 7);
        else return s.substring(1) + s.substring(0, 1);
    }

    static boolean same(int a, int b) {
        return arr[a].substring(2, 3) == arr[b].substring(6, 7);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 1; i <= 4; i++) arr[i] = bf.readLine();
        int K = Integer.parseInt(bf.readLine());

        for (int t = 0; t < K; t++) {
            String[] sp = bf.readLine().split(" ");
            int n = Integer.parseInt(sp[0]);
            int d = Integer.parseInt(sp[1]);

            // 같이 도는 구간 [s, e] 구하기
            int s = n, e = n;
            while (s > 1 && !same(s - 1, s)) s--;
            while (e < 4 && !same(e, e + 1)) e++;
            //System.out.println(s + "~" + e);

            for (int i = s; i <= e; i++) {
                arr[i] = rotate(arr[i], i % 2 == n % 2 ? d : -d);
            }
        }

        int answer = 0;
        for (int i = 1, p = 1; i <= 4; i++, p *= 2)
            if (arr[i].startsWith("1")) answer += p;
        System.out.println(answer);
    }
}
