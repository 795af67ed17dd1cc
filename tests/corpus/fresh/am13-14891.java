import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        char[][] arr = new char[5][];
        int[] head = new int[5]; // 배열은 그대로 두고 12시 인덱스만 바꾼다
        for (int i = 1; i <= 4; i++) arr[i] = scan.next().toCharArray();

        int cnt = scan.nextInt();
        while (cnt > 0) {
            int a = scan.nextInt();
            int b = scan.nextInt();
            int[] turn = {0, 0, 0, 0, 0};
            turn[a] = b;

            int r = a;
            while (r < 4) {
                char me = arr[r][(head[r] + 2) % 8];
                char you = arr[r + 1][(head[r + 1] + 6) % 8];
                if (me == you) break;
                turn[r + 1] = turn[r] * -1;
                r++;
            }
            int l = a;
            while (l > 1) {
                char me = arr[l][(head[l] + 6) % 8];
                char you = arr[l - 1][(head[l - 1] + 2) % 8];
                //System.out.println(me + " " + you);
                if (me == you) break;
                turn[l - 1] = turn[l] * -1;
            }

            for (int i = 1; i <= 4; i++) {
                head[i] = (head[i] - turn[i] + 8) % 8;
            }
            cnt--;
        }

        int[] point = {0, 1, 2, 4, 8};
        int answer = 0;
        for (int i = 1; i <= 4; i++) {
            if (arr[i][head[i]] == '1') answer += point[i];
        }
        System.out.println(answer);
    }
}
