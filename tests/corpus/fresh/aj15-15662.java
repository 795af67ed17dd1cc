import java.io.*;
import java.util.StringTokenizer;

/**
 * 백준 15662 톱니바퀴(2)
 * 시간복잡도 O(TK) = 100만 -> 충분
 */
public class Main {
    static String[] tob;

    static boolean canPass(int left) {
        String a = tob[left].substring(2, 3);     // 3시
        String b = tob[left + 1].substring(6, 7); // 9시
        return a != b;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(in.readLine().trim());
        tob = new String[t];
        for (int i = 0; i < t; i++) tob[i] = in.readLine().trim();

        int k = Integer.parseInt(in.readLine().trim());
        for (int c = 0; c < k; c++) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            int pick = Integer.parseInt(st.nextToken()) - 1;
            boolean clock = st.nextToken().equals("1");

            // 같이 도는 구간 [s, e]
            int s = pick, e = pick;
            while (s > 0 && canPass(s - 1)) s--;
            while (e < t - 1 && canPass(e)) e++;
            // System.out.println(s + " ~ " + e);

            for (int i = s; i <= e; i++) {
                boolean same = Math.abs(pick - i) % 2 == 0;
                int cut = (same == clock) ? 7 : 1;
                tob[i] = tob[i].substring(cut) + tob[i].substring(0, cut);
            }
        }

        int sCount = 0;
        for (String g : tob) if (g.startsWith("1")) sCount++;
        System.out.println(sCount);
    }
}
