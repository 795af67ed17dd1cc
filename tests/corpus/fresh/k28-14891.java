import java.util.*;

public class Main {
    static StringBuilder[] wheel = new StringBuilder[4];

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int i = 0; i < 4; i++) wheel[i] = new StringBuilder(s.next());
        int cnt = s.nextInt();

        for (int c = 0; c < cnt; c++) {
            int target = s.nextInt() - 1;
            int way = s.nextInt();
            spreadL(target - 1, -way);
            spreadR(target + 1, -way);
            roll(target, way);
        }

        int point = 0;
        int[] bae = {1, 2, 4, 8}; //배점
        for (int i = 0; i < 4; i++) point += wheel[i].charAt(0) == '0' ? 0 : bae[i];
        System.out.println(point);
    }

    static void spreadL(int i, int way) {
        if (i < 0 || wheel[i].charAt(2) == wheel[i + 1].charAt(6)) return;
        spreadL(i - 1, -way);
        roll(i, way);
    }

    static void spreadR(int i, int way) {
        if (i > 3 || wheel[i].charAt(6) == wheel[i - 1].charAt(2)) return;
        spreadR(i + 1, -way);
        roll(i, way);
    }

    static void roll(int i, int way) {
        StringBuilder w = wheel[i];
        switch (way) {
            case 1: //맨뒤를 맨앞으로
                w.insert(0, w.charAt(7));
                w.deleteCharAt(8);
            case -1: //맨앞을 맨뒤로
                w.append(w.charAt(0));
                w.deleteCharAt(0);
        }
    }
}
