import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static class Wheel {
        char[] pole;
        int up;

        Wheel(String s) {
            pole = s.toCharArray();
        }

        char at(int i) {
            return pole[(up + i) % 8];
        }

        void turn(int dir) {
            up = (up + 8 - dir) % 8;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        Wheel[] w = new Wheel[4];
        for (int i = 0; i < 4; i++) w[i] = new Wheel(br.readLine());

        int k = Integer.parseInt(br.readLine());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int n = Integer.parseInt(st.nextToken()) - 1;
            int dir = Integer.parseInt(st.nextToken());

            int l = n, r = n;
            while (l > 0 && w[l].at(6) != w[l - 1].at(2)) l--;
            while (w[r].at(2) != w[r + 1].at(6) && r < 3) r++;

            // 홀짝이 같으면 같은 방향
            for (int i = l; i <= r; i++) {
                w[i].turn(i % 2 == n % 2 ? dir : -dir);
            }
        }

        int answer = 0;
        for (int i = 0; i < 4; i++) {
            if (w[i].at(0) == '1') answer += 1 << i;
        }
        bw.write(answer + "\n");
        bw.close();
    }
}
