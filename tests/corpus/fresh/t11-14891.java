import java.io.*;
import java.util.*;

public class Main {
	static class Topni {
		int[] nal = new int[8];

		void right() { // 시계
			int[] tmp = new int[8];
			for(int i=0;i<8;i++) tmp[(i+1)%8] = nal[i];
			nal = tmp;
		}
		void left() { // 반시계
			int[] tmp = new int[8];
			for(int i=0;i<8;i++) tmp[i] = nal[(i+1)%8];
			nal = tmp;
		}
	}
	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		Topni[] arr = new Topni[4];
		for(int i=0;i<4;i++) {
			arr[i] = new Topni();
			String line = br.readLine();
			for(int j=0;j<8;j++) arr[i].nal[j] = line.charAt(j)-'0';
		}
		int K = Integer.parseInt(br.readLine());
		while(K-- > 0) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int n = Integer.parseInt(st.nextToken())-1;
			int[] d = new int[4];
			d[n] = Integer.parseInt(st.nextToken());
			for(int i=n-1;i>0;i--) {
				if(arr[i].nal[2]==arr[i+1].nal[6]) break;
				d[i] = d[i+1]*(-1);
			}
			for(int i=n+1;i<4;i++) {
				if(arr[i].nal[6]==arr[i-1].nal[2]) break;
				d[i] = d[i-1]*(-1);
			}
//			System.out.println(Arrays.toString(d));
			for(int i=0;i<4;i++) {
				if(d[i]==1) arr[i].right();
				else if(d[i]==-1) arr[i].left();
			}
		}
		int ans=0;
		for(int i=0;i<4;i++) ans += arr[i].nal[0]<<i;
		System.out.println(ans);
	}
}
