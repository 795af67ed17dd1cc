import java.util.*;

public class Main {
    static List<List<String>> wheels = new ArrayList<>();

    // 맞물렸는지
    static boolean mat(int left) {
        return wheels.get(left).get(2) != wheels.get(left + 1).get(6);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) wheels.add(Arrays.asList(sc.next().split("")));
        int k = sc.nextInt();
        while (k-- > 0) {
            int n = sc.nextInt() - 1;
            int[] how = new int[4];
            how[n] = sc.nextInt();
            for (int i = n; i < 3 && mat(i); i++) how[i + 1] = -how[i];
            for (int i = n; i > 0 && mat(i - 1); i--) how[i - 1] = -how[i];
            //System.out.println(Arrays.toString(how));
            for (int i = 0; i < 4; i++) Collections.rotate(wheels.get(i), how[i]);
        }
        int sum = 0;
        for (int i = 0; i < 4; i++)
            if (wheels.get(i).get(0).equals("1")) sum += Math.pow(2, i);
        System.out.println(sum);
    }
}
