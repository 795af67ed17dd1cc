import java.io.*;

public class Main {
    static class Student {
        static StringBuilder teeth;
        Student(String s) { teeth = new StringBuilder(s); }
        char leftHand() { return teeth.charAt(6); }
        char rightHand() { return teeth.charAt(2); }
        void turn(int d) {
            if (d == 1) teeth.insert(0, teeth.charAt(7)).setLength(8);
            else teeth.append(teeth.charAt(0)).deleteCharAt(0);
        }
    }
    static Student[] ban = new Student[4];

    // 옆 친구한테 전달하기 놀이
    static void pass(int i, int d, int step) {
        int j = i + step;
        if (j < 0 || j > 3) return;
        if (ban[Math.min(i, j)].rightHand() == ban[Math.max(i, j)].leftHand()) return;
        pass(j, -d, step);
        ban[j].turn(-d);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) ban[i] = new Student(br.readLine().trim());
        int k = Integer.parseInt(br.readLine().trim());
        for (int t = 0; t < k; t++) {
            String[] p = br.readLine().split(" ");
            int i = Integer.parseInt(p[0]) - 1, d = Integer.parseInt(p[1]);
            pass(i, d, -1);
            pass(i, d, 1);
            ban[i].turn(d);
        }
        int sum = 0;
        for (int i = 0; i < 4; i++) sum += (ban[i].teeth.charAt(0) - '0') << i;
        System.out.println(sum);
    }
}
