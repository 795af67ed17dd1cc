import java.util.Scanner;

public class Main {
    static String t[] = new String[5];

    public static void spin(String s, int bang) {
        if (bang == 1) {
            s = s.substring(7) + s.substring(0, 7);
        } else {
            s = s.substring(1) + s.substring(0, 1);
        }
        // System.out.println("돌림 " + s);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        for (int i = 1; i <= 4; i++) {
            t[i] = scan.next();
        }
        int count = scan.nextInt();
        for (int c = 0; c < count; c++) {
            int no = scan.nextInt();
            int bang = scan.nextInt();
            int[] go = new int[5];
            go[no] = bang;
            // 극이 다르면 반대로 돈다
            for (int i = no; i < 4; i++) {
                if (t[i].substring(2, 3) != t[i + 1].substring(6, 7)) {
                    go[i + 1] = -go[i];
                }
            }
            for (int i = no; i > 1; i--) {
                if (t[i].charAt(6) != t[i - 1].charAt(2)) {
                    go[i - 1] = -go[i];
                }
            }
            for (int i = 1; i <= 4; i++) {
                if (go[i] != 0) spin(t[i], go[i]);
            }
        }
        int result = 0;
        int p = 1;
        for (int i = 1; i <= 4; i++) {
            if (t[i].charAt(0) == 1) result = result + p;
            p = p * 2;
        }
        System.out.println(result); // 출력
    }
}
