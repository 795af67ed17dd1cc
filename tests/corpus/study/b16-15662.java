import java.util.*;

public class Main {
    public static String spin(String s, int d){
        if(d == 1){
            return s.substring(7) + s.substring(0, 6);
        }
        return s.substring(1) + s.substring(0, 1);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int t = scan.nextInt();
        String[] str = new String[t];
        for(int i = 0; i < t; i++) str[i] = scan.next();
        int k = scan.nextInt();

        for(int q = 0; q < k; q++){
            int idx = scan.nextInt() - 1;
            int d = scan.nextInt();
            String[] str2 = Arrays.copyOf(str, t);
            str2[idx] = spin(str[idx], d);

            //오른쪽으로 전파
            int d1 = d;
            for(int i = idx; i < t - 1; i++){
                String me = str[i].substring(2, 3);
                String you = str[i + 1].substring(6, 7);
                if(me == you) break;
                d1 = d1 == 1 ? -1 : 1;
                str2[i + 1] = spin(str[i + 1], d1);
            }
            //왼쪽으로 전파
            int d2 = d;
            for(int i = idx; i > 0; i--){
                String me = str[i].substring(2, 3);
                String you = str[i - 1].substring(6, 7);
                if(me == you) break;
                d2 = d2 == 1 ? -1 : 1;
                str2[i - 1] = spin(str[i - 1], d2);
            }
            str = str2;
        }

        int cnt = 0;
        for(int i = 0; i < 4; i++){
            if(str[i].startsWith("1")) cnt++;
        }
        System.out.println(cnt);
    }
}
