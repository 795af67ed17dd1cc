import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = Integer.parseInt(in.nextLine());
        HashMap<Integer, String> changgo = new HashMap<>();
        for (int i = 1; i <= t; i++) changgo.put(i, in.nextLine());
        int k = Integer.parseInt(in.nextLine());

        for (int i = 0; i < k; i++) {
            String songjang = in.nextLine();
            int no = songjang.charAt(0) - '0';
            int d = Integer.parseInt(songjang.substring(2, 3));
            HashMap<Integer, String> eoje = new HashMap<>(changgo);
            changgo.put(no, move(eoje.get(no), d));

            int cur = no, cd = d;
            while (cur < t && eoje.get(cur).charAt(2) != eoje.get(cur + 1).charAt(6)) {
                cur++;
                cd *= -1;
                changgo.put(cur, move(eoje.get(cur), cd));
            }
            // cur = no; cd = d;
            // while (cur > 1 &&
        }
        System.out.println(changgo.values().stream().filter(s -> s.startsWith("1")).count());
    }

    static String move(String s, int d) {
        return (s + s + s).substring(8 - d, 16 - d);
    }
}
