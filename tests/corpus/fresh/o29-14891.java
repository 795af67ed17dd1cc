import java.io.*;
import java.util.*;

public class Main
{
    static int[][] tobni = new int[5][8];
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

    public static void main(String args[]) throws Exception
    {
        for(int i = 1; i < 5; i++)
        {
            String line = br.readLine();
            for(int j = 0; j < 8; j++) tobni[i][j] = Character.getNumericValue(line.charAt(j));
        }
        int K = Integer.valueOf(br.readLine());
        for(int i = 0; i < K; i++)
        {
            int[] in = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
            leftSide(in[0] - 1, -in[1]);
            rightSide(in[0] + 1, -in[1]);
            dolrim(in[0], in[1]);
            //debug();
        }
        int ans = tobni[1][0] + 2 * tobni[2][0] + 4 * tobni[3][0] + 8 * tobni[4][0];
        bw.write(ans);
        bw.close();
    }

    static void leftSide(int n, int d)
    {
        if(n < 1 || tobni[n][2] == tobni[n + 1][6]) return; // 기저조건
        leftSide(n - 1, -d);
        dolrim(n, d);
    }

    static void rightSide(int n, int d)
    {
        if(n > 4 || tobni[n][6] == tobni[n - 1][2]) return;
        rightSide(n + 1, -d);
        dolrim(n, d);
    }

    static void dolrim(int n, int d)
    {
        int[] temp = tobni[n]; // 원본 백업
        for(int j = 0; j < 8; j++) tobni[n][(j + d + 8) % 8] = temp[j];
    }

    static void debug()
    {
        System.out.println(Arrays.deepToString(tobni));
    }
}
