import java.util.*;

public class Main {
    static char[][] g = new char[5][];

    static void sigye(char[] a) {
        char t = a[7];
        System.arraycopy(a, 0, a, 1, 7);
        a[0] = t;
    }
    static void bandae(char[] a) {
        char t = a[0];
        System.arraycopy(a, 1, a, 0, 7);
        a[7] = t;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        for (int i = 1; i <= 4; i++) g[i] = scan.next().toCharArray();
        // 계약[i] : i번과 i+1번 사이
        boolean[] gyeyak = new boolean[5];
        for (int i = 1; i <= 3; i++) gyeyak[i] = g[i][2] != g[i + 1][6];

        int k = scan.nextInt();
        for (int c = 0; c < k; c++) {
            int n = scan.nextInt();
            boolean cw = scan.nextInt() == 1;
            Stack<Integer> st = new Stack<>();
            st.push(n);
            for (int i = n; gyeyak[i]; i++) st.push(i + 1);
            for (int i = n - 1; gyeyak[i]; i--) st.push(i);
            while (!st.isEmpty()) {
                if (cw) sigye(g[st.pop()]);
                else bandae(g[st.pop()]);
            }
        }
        int score = 0;
        if (g[1][0] == '1') score += 1;
        else if (g[2][0] == '1') score += 2;
        else if (g[3][0] == '1') score += 4;
        else if (g[4][0] == '1') score += 8;
        System.out.println(score);
    }
}
