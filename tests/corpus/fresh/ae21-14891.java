import java.util.*;

public class Main {
    static List<List<Integer>> gears = new ArrayList<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            List<Integer> one = new ArrayList<>();
            for (String s : sc.next().split("")) one.add(Integer.parseInt(s));
            gears.add(one);
        }
        int k = sc.nextInt();
        while (k-- > 0) {
            int idx = sc.nextInt() - 1;
            int dir = sc.nextInt();
            left(idx - 1, -dir);
            right(idx + 1, -dir);
            Collections.rotate(gears.get(idx), dir); // 이런 메서드가 있었다니
        }
        int result = 0;
        for (int i = 0; i < 4; i++) {
            result += gears.get(i).get(0) * (2 ^ i);
        }
        System.out.println(result);
    }

    static void left(int i, int dir) {
        if (i < 0 || gears.get(i).get(2).equals(gears.get(i + 1).get(6))) return;
        left(i - 1, -dir);
        Collections.rotate(gears.get(i), dir);
    }

    static void right(int i, int dir) {
        if (i > 3 || gears.get(i).get(6).equals(gears.get(i - 1).get(2))) return;
        right(i + 1, -dir);
        Collections.rotate(gears.get(i), dir);
    }
}
