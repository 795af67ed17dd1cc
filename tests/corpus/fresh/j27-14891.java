import java.io.*;
import java.util.*;

public class Main {

    private static final int SIZE = 4;
    private static final List<StringBuilder> gears = new ArrayList<>();
    private static final boolean[] connected = new boolean[SIZE - 1];

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < SIZE; i++) {
            gears.add(new StringBuilder(reader.readLine()));
        }
        int k = Integer.parseInt(reader.readLine());
        for (int i = 0; i < k; i++) {
            int[] cmd = Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
            updateConnection();
            propagate(cmd[0] - 1, cmd[1], 0);
        }
        int score = 0;
        for (int i = 0; i < SIZE; i++) {
            score += (gears.get(i).charAt(0) - '0') << i;
        }
        System.out.println(score);
    }

    // 1. 맞닿은 극 확인
    private static void updateConnection() {
        for (int i = 0; i < SIZE - 1; i++) {
            if (gears.get(i).charAt(2) != gears.get(i + 1).charAt(6)) {
                connected[i] = true;
            }
        }
    }

    // 2. 회전 전파 (side: -1 왼쪽, 1 오른쪽, 0 양쪽)
    private static void propagate(int index, int direction, int side) {
        StringBuilder g = gears.get(index);
        if (direction == 1) g.insert(0, g.charAt(7)).setLength(8);
        else g.append(g.charAt(0)).deleteCharAt(0);

        if (side <= 0 && index > 0 && connected[index - 1]) propagate(index - 1, -direction, -1);
        if (side >= 0 && index < SIZE - 1 && connected[index]) propagate(index + 1, -direction, 1);
    }
}
