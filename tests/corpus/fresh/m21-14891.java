import java.util.LinkedList;
import java.util.Scanner;

class Wheel {
    LinkedList<Integer> pole = new LinkedList<>();

    Wheel(String s) {
        for (char c : s.toCharArray()) pole.add(Character.getNumericValue(c));
    }

    int getLeft() { return pole.get(6); }
    int getRight() { return pole.get(2); }

    void turn(int dir) {
        if (dir > 0) {
            pole.addFirst(pole.removeLast());
        } else if (dir < 0) {
            // 맨 앞 빼서 맨 뒤로
            pole.removeFirst();
            pole.addLast(pole.getFirst());
        }
    }
}

public class Main {
    private static final int SIZE = 4;

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Wheel[] wheels = new Wheel[SIZE];
        for (int i = 0; i < SIZE; i++) wheels[i] = new Wheel(scanner.nextLine());

        int count = scanner.nextInt();
        for (int c = 0; c < count; c++) {
            String[] command = scanner.nextLine().split(" ");
            int number = Integer.parseInt(command[0]) - 1;
            int[] dirs = new int[SIZE];
            dirs[number] = Integer.parseInt(command[1]);

            for (int gap = 1; gap < SIZE; gap++) {
                int l = number - gap, r = number + gap;
                if (l >= 0 && wheels[l].getRight() != wheels[l + 1].getLeft()) dirs[l] = -dirs[l + 1];
                if (r < SIZE && wheels[r].getLeft() != wheels[r - 1].getRight()) dirs[r] = -dirs[r - 1];
            }
            for (int i = 0; i < SIZE; i++) wheels[i].turn(dirs[i]);
        }

        int score = 0;
        for (int i = 0; i < SIZE; i++) score += wheels[i].pole.peek() << i;
        System.out.println(score);
        scanner.close();
    }
}
