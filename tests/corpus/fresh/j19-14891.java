import java.util.*;
import java.io.*;

public class Main {
    static char[][] map = new char[4][];
    static char[][] prev;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        for(int i=0; i<4; i++) map[i] = br.readLine().toCharArray();
        int k = Integer.parseInt(br.readLine());

        for(int t=0; t<k; t++){
            StringTokenizer st = new StringTokenizer(br.readLine(), " ");
            int num = Integer.parseInt(st.nextToken())-1;
            int dir = Integer.parseInt(st.nextToken());
            prev = map.clone(); //회전 전 상태 저장
            shift(num, dir);

            int d = dir;
            for(int i=num+1; i<4; i++){
                if(prev[i-1][2] == prev[i][6]) break;
                d = -d;
                shift(i, d);
            }
            d = dir;
            for(int i=num-1; i>=0; i--){
                if(prev[i+1][6] == prev[i][2]) break;
                d = -d;
                shift(i, d);
            }
        }
        int sum = 0;
        for(int i=0, p=1; i<4; i++, p*=2) if(map[i][0]=='1') sum += p;
        bw.write(sum + "\n");
        bw.flush();
    }

    static void shift(int n, int d){
        if(d == 1){
            char c = map[n][7];
            System.arraycopy(map[n], 0, map[n], 1, 7);
            map[n][0] = c;
        }else{
            char c = map[n][0];
            System.arraycopy(map[n], 1, map[n], 0, 7);
            map[n][7] = c;
        }
    }
}
