import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static final char S = '0', N = '1';
    static String[] wheels;
    static int t;

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        t = Integer.parseInt(in.readLine().trim());
        wheels = new String[t];
        for (int i = 0; i < t; i++) wheels[i] = in.readLine();

        int k = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < k; i++) {
            String[] cmd = in.readLine().split(" ");
            play(Integer.parseInt(cmd[0]) - 1, cmd[1].equals("1"), 0);
        }

        int answer = 0;
        for (String w : wheels) {
//            System.out.println(w);
            if (w.charAt(0) == S) answer++; // 12시가 S극
        }
        System.out.print(answer);
    }

    /**
     * side 0: 양쪽, -1: 왼쪽으로만, 1: 오른쪽으로만
     */
    private static void play(int no, boolean clock, int side) {
        String me = wheels[no];
        if (side <= 0 && no > 0 && wheels[no - 1].charAt(2) != me.charAt(6)) play(no - 1, !clock, -1);
        if (side >= 0 && no < t - 1 && wheels[no + 1].charAt(6) != me.charAt(2)) play(no + 1, !clock, 1);
        wheels[no] = clock ? me.substring(7) + me.substring(0, 7) : me.substring(1) + me.charAt(0);
    }
}
