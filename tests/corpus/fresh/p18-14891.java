import java.io.*;
import java.util.*;

/**
 * 톱니바퀴
 * 1차 시도 - 내일 이어서
 */
public class Main {

    static class Wheel {
        int[] pole = new int[8];
        int next; // 이번 턴에 돌 방향

        Wheel(String line) {
            for (int i = 0; i < 8; i++) pole[i] = line.charAt(i) - '0';
        }

        int getLeft() { return pole[6]; }
        int getRight() { return pole[2]; }

        void apply() {
            int[] copy = new int[8];
            for (int i = 0; i < 8; i++) {
                copy[(i + next + 8) % 8] = pole[i];
            }
            pole = copy;
            next = 0;
        }
    }

    static Wheel[] wheels = new Wheel[4];

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) wheels[i] = new Wheel(reader.readLine());
        int k = Integer.parseInt(reader.readLine());
        for (int i = 0; i < k; i++) {
            StringTokenizer token = new StringTokenizer(reader.readLine());
            simulate(Integer.parseInt(token.nextToken()) - 1, Integer.parseInt(token.nextToken()));
        }
        System.out.println(getScore());
    }

    static void simulate(int index, int direction) {
        wheels[index].next = direction;
        for (int i = index + 1; i < 4; i++) {
            if (wheels[i - 1].getRight() == wheels[i].getLeft()) break;
            wheels[i].next = wheels[i - 1].next;
        }

        for (Wheel w : wheels) w.apply();
    }

    static int getScore() {
        // 1 2 4 8
    }
}
