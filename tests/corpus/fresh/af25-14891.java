import java.util.Scanner;

public class Main {
    // 원형 연결리스트 직접 구현 (자료구조 복습)
    static class Bead { char v; Bead next, prev; }
    static Bead[] top = new Bead[4];

    static Bead make(String s) {
        Bead[] b = new Bead[8];
        for (int i = 0; i < 8; i++) { b[i] = new Bead(); b[i].v = s.charAt(i); }
        for (int i = 0; i < 8; i++) { b[i].next = b[(i + 1) % 8]; b[i].prev = b[(i + 7) % 8]; }
        return b[0];
    }
    static char east(int i) { return top[i].next.next.v; }
    static char west(int i) { return top[i].prev.v; }

    static void roll(int i, int d) {
        if (i > 0 && west(i) != east(i - 1)) roll(i - 1, -d);
        if (i < 3 && east(i) != west(i + 1)) roll(i + 1, -d);
        top[i] = d == 1 ? top[i].prev : top[i].next;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int i = 0; i < 4; i++) top[i] = make(s.next());
        for (int k = s.nextInt(); k > 0; k--) roll(s.nextInt() - 1, s.nextInt());
        int ans = 0, w = 1;
        for (Bead b : top) {
            if (b.v == '1') ans += w;
            w *= 2;
        }
        System.out.print(ans);
    }
}
