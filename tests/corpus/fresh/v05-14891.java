import java.io.*;
import java.util.*;

public class Main {

    static class Topni {
        static char[] nal;
        int top;
        Topni prev, next;

        Topni(String s) {
            nal = s.toCharArray();
            top = 0;
        }

        char at(int x) {
            return nal[(top + x) % 8];
        }

        // from : 나를 돌린 톱니
        void turn(int d, Topni from) {
            if (next != null && next != from && at(2) != next.at(6)) {
                next.turn(-d, this);
            }
            top = (top - d + 8) % 8;
            if (prev != null && prev != from && at(6) != prev.at(2)) {
                prev.turn(-d, this);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Topni[] t = new Topni[5];
        for (int i = 1; i <= 4; i++) {
            t[i] = new Topni(br.readLine());
        }
        for (int i = 1; i < 4; i++) {
            t[i].next = t[i + 1];
            t[i + 1].prev = t[i];
        }

        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            t[a].turn(b, null);
        }

        int result = 0;
        for (int i = 1; i <= 4; i++) {
            if (t[i].at(0) == '1') result += (int) Math.pow(2, i - 1);
        }
        System.out.println(result);
    }
}
