import java.util.*;

public class Main
{
    static int arr[][] = new int[5][9];
    static boolean chk[];

    public static void main(String args[])
    {
        Scanner s = new Scanner(System.in);
        for(int i=1;i<=4;i++) {
            String str[] = s.next().split("");
            for(int j=1;j<=8;j++) arr[i][j] = Integer.valueOf(str[j-1]);
        }
        int k = s.nextInt();
        for(int i=1;i<=k;i++) {
            chk = new boolean[5];
            dfs(s.nextInt(), s.nextInt()==1);
            //print();
        }
        int hap=0;
        for(int i=1;i<=4;i++) hap += arr[i][1]*i;
        System.out.println(hap);
    }

    static void dfs(int x, boolean clock) {
        chk[x]=true;
        if(x>1 && !chk[x-1] && arr[x][6]+arr[x-1][2]==1) dfs(x-1,!clock);
        if(x<4 && !chk[x+1] && arr[x][2]+arr[x+1][6]==1) dfs(x+1,!clock);

        if(clock) { //0번칸은 임시저장용
            arr[x][0]=arr[x][8];
            for(int j=8;j>=1;j--) arr[x][j]=arr[x][j-1];
        }
        else {
            arr[x][0]=arr[x][1];
            for(int j=1;j<8;j++) arr[x][j]=arr[x][j+1];
            arr[x][8]=arr[x][0];
        }
    }

    static void print() {
        for(int i=1;i<=4;i++) System.out.println(Arrays.toString(arr[i]));
        System.out.println("==========");
    }
}
