import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int[][] map = new int[4][8];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            String s = br.readLine();
            for (int j = 0; j < 8; j++) map[i][j] = s.charAt(j) - '0';
        }
        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int idx = Integer.parseInt(st.nextToken()) - 1;
            int[] dd = new int[4];
            dd[idx] = Integer.parseInt(st.nextToken());

            //좌
            for (int i = idx - 1; i > 0; i--) {
                if (map[i][2] == map[i + 1][6]) break;
                dd[i] = dd[i + 1] * -1;
            }
            //우
            for (int i = idx + 1; i < 4; i++) {
                if (map[i][6] == map[i - 1][2]) break;
                dd[i] = dd[i - 1] * -1;
            }
            for (int i = 0; i < 4; i++) {
                if (dd[i] != 0) hoejeon(i, dd[i]);
            }
        }
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            if (map[i][0] == 1) sum += 2 ^ i;
        }
        System.out.println(sum);
    }

    static void hoejeon(int n, int d) {
        int[] copy = map[n]; // 원본 보관
        for (int j = 0; j < 8; j++) {
            map[n][(j + d + 8) % 8] = copy[j];
        }
    }
}
