import java.util.*;

public class Main {
    static int t;
    static List<List<Character>> list = new ArrayList<>();

    // 어디까지 같이 도는지 구간만 찾으면 됨
    static int findLeft(int s) {
        while (s > 0 && !list.get(s).get(6).equals(list.get(s - 1).get(2))) s--;
        return s;
    }

    static int findRight(int e) {
        while (e < t - 1 && !list.get(e).get(2).equals(list.get(e + 1).get(6))) e++;
        return e;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        t = in.nextInt();
        for (int i = 0; i < t; i++) {
            List<Character> one = new ArrayList<>();
            for (char c : in.next().toCharArray()) one.add(c);
            list.add(one);
        }

        int k = in.nextInt();
        for (int q = 0; q < k; q++) {
            int pick = in.nextInt() - 1;
            int way = in.nextInt();
            int s = findLeft(pick);
            int e = findRight(pick);
            // System.out.println("구간 " + s + " ~ " + e);
            for (int i = s; i <= e; i++) {
                // 한칸씩 번갈아가면서 방향 바뀜
                if (i % 2 == 0) {
                    Collections.rotate(list.get(i), way);
                } else {
                    Collections.rotate(list.get(i), -way);
                }
            }
        }

        int count = 0;
        for (List<Character> one : list) {
            if (one.get(0) == '1') count++;
        }
        System.out.println(count);
    }
}
