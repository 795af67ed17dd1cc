import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] wheel = new String[5];
        for (int i = 1; i <= 4; i++) wheel[i] = br.readLine();
        int k = Integer.parseInt(br.readLine());

        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int no = Integer.parseInt(st.nextToken());
            int[] bang = new int[5];
            bang[no] = Integer.parseInt(st.nextToken());

            // 맞닿은 부분 미리 저장
            boolean[] dareum = new boolean[4];
            for (int i = 1; i < 4; i++) {
                dareum[i] = wheel[i].substring(2, 3) != wheel[i + 1].substring(6, 7);
            }
            for (int i = no; i < 4 && dareum[i]; i++) bang[i + 1] = -bang[i];
            for (int i = no - 1; i >= 1 && dareum[i]; i--) bang[i] = -bang[i + 1];

            for (int i = 1; i <= 4; i++) {
                if (bang[i] == 1) wheel[i] = wheel[i].charAt(7) + wheel[i].substring(0, 7);
                if (bang[i] == -1) wheel[i] = wheel[i].substring(1) + wheel[i].charAt(0);
            }
        }
        int sum = 0;
        for (int i = 1; i <= 4; i++) sum += (wheel[i].charAt(0) - '0') << (i - 1);
        System.out.println(sum);
    }
}
