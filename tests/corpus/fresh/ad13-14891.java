import java.util.Scanner;

// 객체지향 수업에서 배운 클래스 써보기
class Topni {
    static String teeth;
    Topni left, right;

    Topni(String s) {
        teeth = s;
    }

    void move(int d, Topni caller) {
        if (left != null && left != caller && left.teeth.charAt(2) != teeth.charAt(6))
            left.move(-d, this);
        if (right != null && right != caller && right.teeth.charAt(6) != teeth.charAt(2))
            right.move(-d, this);
        if (d == 1) teeth = teeth.substring(7) + teeth.substring(0, 7);
        else teeth = teeth.substring(1) + teeth.substring(0, 1);
    }

    int getTop() {
        return teeth.charAt(0) - '0';
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Topni[] t = new Topni[4];
        for (int i = 0; i < 4; i++) t[i] = new Topni(scan.next());
        // 서로 연결
        for (int i = 0; i < 3; i++) {
            t[i].right = t[i + 1];
            t[i + 1].left = t[i];
        }
        int k = scan.nextInt();
        for (int i = 0; i < k; i++) {
            int a = scan.nextInt();
            int b = scan.nextInt();
            t[a - 1].move(b, null);
        }
        System.out.println(t[0].getTop() + t[1].getTop() * 2 + t[2].getTop() * 4 + t[3].getTop() * 8);
    }
}
