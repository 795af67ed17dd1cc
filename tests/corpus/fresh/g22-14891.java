import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static char[][] map = new char[4][];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) map[i] = br.readLine().toCharArray();

        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int n = Integer.parseInt(st.nextToken()) - 1;
            int d = Integer.parseInt(st.nextToken());

            char[][] copy = map.clone(); // 돌기 전 상태 저장
            turn(n, d);
            for (int i = n + 1, nd = -d; i < 4; i++, nd *= -1) {
                if (copy[i - 1][2] == copy[i][6]) break;
                turn(i, nd);
            }
            for (int i = n - 1, nd = -d; i >= 0; i--, nd *= -1) {
                if (copy[i + 1][6] == copy[i][2]) break;
                turn(i, nd);
            }
        }

        double sum = 0;
        for (int i = 0; i < 4; i++) {
            if (map[i][0] == '1') sum += Math.pow(2, i);
        }
        System.out.println(sum);
    }

    private static void turn(int n, int d) {
        char[] old = map[n].clone();
        for (int i = 0; i < 8; i++) {
            map[n][(i + d + 8) % 8] = old[i];
        }
    }
}
