import java.util.Scanner;
import java.util.Arrays;

class Solution
{
    public static void main(String args[]) throws Exception
    {
        Scanner sc = new Scanner(System.in);
        int T;
        T=sc.nextInt();
        for(int test_case = 1; test_case <= T; test_case++)
        {
            int k = sc.nextInt();
            int[][] ns = new int[4][8];
            int max = 0;
            for(int i=0; i<32; i++) ns[i/8][i%8] = sc.nextInt();

            for(int m=0; m<k; m++){
                int who = sc.nextInt()-1;
                int[] way = new int[4]; //0이면 안돈다
                way[who] = sc.nextInt();
                for(int i=who+1; i<4; i++){
                    if(ns[i-1][2]!=ns[i][6]) way[i] = way[i-1]*(-1);
                }
                for(int i=who-1; i>0; i--){
                    if(ns[i+1][6]!=ns[i][2]) way[i] = way[i+1]*(-1);
                }
                System.out.println("way " + Arrays.toString(way));
                for(int i=0; i<4; i++){
                    int[] old = ns[i].clone();
                    for(int j=0; j<8; j++){
                        if(way[i]==1) ns[i][j] = old[(j+7)%8];
                        else ns[i][j] = old[(j+1)%8];
                    }
                }
            }
            int jumsu = ns[0][0] + ns[1][0]*2 + ns[2][0]*4 + ns[3][0]*8;
            System.out.println("#"+test_case+" "+jumsu);
        }
    }
}
