import java.util.*;
import java.io.*;
public class Main {
    static StringBuilder[] tb = new StringBuilder[5];
    static void dol(int n, boolean cw){
        if(cw){
            char c = tb[n].charAt(7);
            tb[n].deleteCharAt(7);
            tb[n].insert(0, c);
        }
        else{
            char c = tb[n].charAt(0);
            tb[n].deleteCharAt(0);
            tb[n].append(c);
        }
    }
    /*
    static void dol2(int n){
        tb[n].reverse();
    }
    */
    public static void main(String[] args) throws Exception{
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        for(int i=1;i<5;i++) tb[i] = new StringBuilder(bf.readLine());
        int K = Integer.valueOf(bf.readLine());
        for(int t=1;t<K;t++){
            StringTokenizer stk = new StringTokenizer(bf.readLine()," ");
            int n = Integer.valueOf(stk.nextToken());
            boolean cw = stk.nextToken().equals("1");
            //돌리기 전에 양쪽 극 저장
            char l = tb[n].charAt(6);
            char r = tb[n].charAt(2);
            dol(n, cw);

            boolean f = cw;
            for(int i=n+1;i<5;i++){
                if(tb[i].charAt(6)==r) break;
                r = tb[i].charAt(2);
                f = !f;
                dol(i, f);
            }
            f = cw;
            for(int i=n-1;i>0;i--){
                if(tb[i].charAt(2)==l) break;
                l = tb[i].charAt(2);
                f = !f;
                dol(i, f);
            }
        }
        int ans=0;
        for(int i=1,p=1;i<5;i++,p*=2){
            if(tb[i].charAt(0)=='1') ans+=p;
        }
        System.out.print(ans);
    }
}
