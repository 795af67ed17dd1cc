import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(bf.readLine());
        String[] bakwi = new String[t];
        for (int i = 0; i < t; i++) bakwi[i] = bf.readLine();

        int k = Integer.parseInt(bf.readLine());
        for (int i = 0; i < k; i++) {
            String[] sp = bf.readLine().split(" ");
            int num = Integer.parseInt(sp[0]) - 1;
            int way = Integer.parseInt(sp[1]);

            HashMap<Integer, Integer> plan = new HashMap<>();
            plan.put(num, way);

            //왼쪽 전파
            int p = num;
            while (p > 0 && bakwi[p].substring(6, 7) != bakwi[p - 1].substring(2, 3)) {
                way = -way;
                p--;
                plan.put(p, way);
            }
            //오른쪽 전파
            p = num;
            while (p < t - 1 && bakwi[p].substring(2, 3) != bakwi[p + 1].substring(6, 7)) {
                way = -way;
                p++;
                plan.put(p, way);
            }

            for (int key : plan.keySet()) {
                String s = bakwi[key];
                if (plan.get(key) == 1) bakwi[key] = s.charAt(7) + s.substring(0, 7);
                else bakwi[key] = s.substring(1) + s.charAt(0);
            }
        }

        long res = 0;
        for (int i = 0; i < t; i++) {
            if (bakwi[i].startsWith("1")) res += Math.pow(2, i);
        }
        System.out.println(res);
    }
}
