import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<ArrayList<Integer>> list = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            list.add(new ArrayList<>());
            for (char c : sc.next().toCharArray()) {
                list.get(i).add(c - '0');
            }
        }
        int k = sc.nextInt();
        while (k-- > 0) {
            int idx = sc.nextInt() - 1;
            int[] move = new int[4];
            move[idx] = sc.nextInt();
            // 오른쪽 전파
            for (int i = idx + 1; i < 4; i++) {
                if (!list.get(i - 1).get(2).equals(list.get(i).get(6))) move[i] = move[i - 1] * -1;
            }
            // 왼쪽 전파
            for (int i = 0; i < idx; i++) {
                if (!list.get(i).get(2).equals(list.get(i + 1).get(6))) move[i] = move[i + 1] * -1;
            }
            for (int i = 0; i < 4; i++) {
                ArrayList<Integer> now = list.get(i);
                if (move[i] == 1) now.add(0, now.remove(7));
                if (move[i] == -1) now.add(now.remove(0));
            }
        }
        int result = 0;
        for (int i = 0; i < 4; i++) {
            if (list.get(i).get(0) == 1) result += (int) Math.pow(2, i);
        }
        System.out.println(result);
    }
}
