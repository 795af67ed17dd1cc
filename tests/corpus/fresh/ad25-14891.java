import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static StringBuilder[] sb = new StringBuilder[4];
    static int[] moveInfo = new int[4];

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            sb[i] = new StringBuilder(s.nextLine());
        }
        int k = s.nextInt();
        for (int i = 0; i < k; i++) {
            String[] str = s.nextLine().split(" ");
            int no = Integer.parseInt(str[0]) - 1;
            int dir = Integer.parseInt(str[1]);
            Arrays.fill(moveInfo, 0); // 초기화
            check(no, dir);
            for (int j = 0; j < 4; j++) {
                if (moveInfo[j] == 1) sb[j].insert(0, sb[j].charAt(7)).deleteCharAt(8);
                if (moveInfo[j] == -1) sb[j].append(sb[j].charAt(0)).deleteCharAt(0);
            }
        }
        int total = 0;
        for (int i = 3; i >= 0; i--) total = total * 2 + (sb[i].charAt(0) - 48);
        System.out.print(total);
    }

    // 어디까지 도는지 체크
    static void check(int no, int dir) {
        if (moveInfo[no] != 0) return;
        moveInfo[no] = dir;
        if (no != 0 && sb[no].charAt(6) != sb[no - 1].charAt(2)) check(no - 1, -dir);
        if (no != 3 && sb[no].charAt(2) != sb[no + 1].charAt(6)) check(no + 1, -dir);
    }
}
