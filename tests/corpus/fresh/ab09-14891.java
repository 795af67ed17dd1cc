import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static int[] temp = new int[8];

    static class Topni {
        int[] nal = new int[8];
        Topni left, right;
        int no;

        void move(int d, Topni from) {
            // 옆에 먼저 알려주고 나는 마지막에
            if (left != null && left != from && left.nal[2] != nal[6]) left.move(-d, this);
            if (right != null && right != from && right.nal[6] != nal[2]) right.move(-d, this);

            for (int i = 0; i < 8; i++) {
                temp[(i + d + 8) % 8] = nal[i];
            }
            nal = temp;
        }

        @Override
        public String toString() {
            return "Topni [no=" + no + ", nal=" + Arrays.toString(nal) + "]";
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Topni[] arr = new Topni[4];
        for (int i = 0; i < 4; i++) {
            arr[i] = new Topni();
            arr[i].no = i + 1;
            String s = br.readLine();
            for (int j = 0; j < 8; j++) arr[i].nal[j] = s.charAt(j) - '0';
            if (i > 0) {
                arr[i].left = arr[i - 1];
                arr[i - 1].right = arr[i];
            }
        }
        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int n = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            arr[n - 1].move(d, null);
//            for (Topni t : arr) System.out.println(t);
        }
        int score = 0;
        for (int i = 0; i < 4; i++) score += arr[i].nal[0] * Math.pow(2, i);
        System.out.println(score);
    }
}
