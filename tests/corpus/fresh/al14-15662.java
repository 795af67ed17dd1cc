import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(bf.readLine().trim());
        List<List<Integer>> all = new ArrayList<>();
        for (int i = 0; i < T; i++) {
            String line = bf.readLine();
            List<Integer> one = new ArrayList<>();
            for (int j = 0; j < 8; j++) {
                int v = line.charAt(j);
                one.add(v);
            }
            all.add(one);
        }

        // mat[i] : i번이랑 i+1번이 맞물리는지
        boolean[] mat = new boolean[T];
        for (int i = 0; i < T - 1; i++) {
            mat[i] = !all.get(i).get(2).equals(all.get(i + 1).get(6));
        }

        int K = Integer.parseInt(bf.readLine().trim());
        for (int q = 0; q < K; q++) {
            String[] sp = bf.readLine().split(" ");
            int target = Integer.parseInt(sp[0]) - 1;
            boolean clock = sp[1].equals("1");

            // 맨 왼쪽까지 간 다음에 오른쪽으로 쭉 돌린다
            while (target > 0 && mat[target - 1]) {
                target--;
                clock = !clock;
            }
            while (true) {
                Collections.rotate(all.get(target), clock ? -1 : 1);
                if (!mat[target]) break;
                target++;
                clock = !clock;
            }
        }

        int dap = 0;
        for (List<Integer> one : all) {
            if (one.get(0) == 1) dap++;
        }
        // System.out.println("여기까지 옴");
        System.out.println(dap);
    }
}
