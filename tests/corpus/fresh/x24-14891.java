import java.io.*;
import java.util.StringTokenizer;

public class BOJ_14891 {

    static boolean[][] isS = new boolean[4][8];
    static int[] twelve = new int[4];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        for (int r = 0; r < 4; r++) {
            String input = br.readLine();
            for (int c = 0; c < 8; c++) {
                isS[r][c] = input.charAt(c) == '1';
            }
        }

        int cnt = Integer.parseInt(br.readLine());
        for (int i = 0; i < cnt; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine(), " ");
            int no = Integer.parseInt(st.nextToken()) - 1;
            int d = Integer.parseInt(st.nextToken());

            //1. 맞닿은 곳 먼저 검사
            boolean[] diff = new boolean[3];
            for (int j = 0; j < 3; j++) {
                diff[j] = get(j, 2) != get(j + 1, 6);
            }

            //2. 회전
            move(no, d);
            for (int j = no - 1, nd = -d; j >= 0 && diff[j]; j--, nd *= -1) move(j, nd);
            for (int j = no + 1, nd = -d; j < 4 && diff[j - 1]; j++, nd *= -1) move(j, nd);
        }

        //3. 점수
        int answer = 0;
        for (int i = 0; i < 4; i++) {
            answer += get(i, 0) ? (int) Math.pow(2, i) : 0;
        }
        bw.write(answer + "\n");
        bw.flush();
    }

    private static boolean get(int no, int pos) {
        return isS[no][(twelve[no] + pos) % 8];
    }

    private static void move(int no, int d) {
        twelve[no] = (twelve[no] + d + 8) % 8;
    }
}
