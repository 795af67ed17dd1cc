import java.io.*;
import java.util.StringTokenizer;

public class Main {
    // 배열을 안 돌리고 12시 위치만 기억하기 (클래스 연습)
    static class Topni {
        String s;
        int top = 0;

        Topni(String s) { this.s = s; }

        char get(int i) { return s.charAt((top + i) % 8); }

        void move(int d) {
            top = (top - d) % 8;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Topni[] t = new Topni[4];
        for (int i = 0; i < 4; i++) t[i] = new Topni(br.readLine());

        int k = Integer.parseInt(br.readLine().trim());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int n = Integer.parseInt(st.nextToken()) - 1;
            int[] plan = new int[4]; // 0이면 가만히
            plan[n] = Integer.parseInt(st.nextToken());

            for (int i = n; i < 3; i++)
                if (t[i].get(2) != t[i + 1].get(6)) plan[i + 1] = -plan[i];
            for (int i = n; i > 0; i--)
                if (t[i].get(6) != t[i - 1].get(2)) plan[i - 1] = -plan[i];

            for (int i = 0; i < 4; i++) t[i].move(plan[i]);
        }

        int jumsu = 0;
        for (int i = 0; i < 4; i++) {
            //System.out.println(i + "번 top : " + t[i].top);
            if (t[i].get(0) == '1') jumsu += (int) Math.pow(2, i);
        }
        System.out.println(jumsu);
    }
}
