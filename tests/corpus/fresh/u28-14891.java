import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        List<List<Character>> list = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            List<Character> one = new ArrayList<>();
            for (char c : scan.next().toCharArray()) one.add(c);
            list.add(one);
        }

        int k = scan.nextInt();
        for (int t = 0; t < k; t++) {
            int pick = scan.nextInt() - 1;
            Map<Integer, Integer> hm = new HashMap<>(); // 바퀴번호 -> 방향
            hm.put(pick, scan.nextInt());

            int p = pick + 1;
            while (p < 4) {
                if (list.get(p).get(6).equals(list.get(p - 1).get(2))) {
                    break;
                }
                hm.put(p, -hm.get(p - 1));
                p++;
            }

            p = pick - 1;
            while (p >= 0) {
                if (list.get(p).get(2).equals(list.get(p + 1).get(6))) {
                    continue; // 같은 극은 회전 X
                }
                hm.put(p, -hm.get(p + 1));
                p--;
            }

            for (int key : hm.keySet()) {
                Collections.rotate(list.get(key), hm.get(key));
            }
        }

        int result = 0;
        for (int i = 0; i < 4; i++) {
            if (list.get(i).get(0) == '1') result += 1 << i;
        }
        System.out.print(result);
    }
}
