import java.io.*;

public class Main {
  static StringBuilder[] top = new StringBuilder[4];

  public static void main(String[] args) throws IOException {
    BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
    BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
    for (int i = 0; i < 4; i++) top[i] = new StringBuilder(bf.readLine());

    int n = Integer.parseInt(bf.readLine());
    for (int i = 0; i < n; i++) {
      String[] s = bf.readLine().split(" ");
      int x = Integer.parseInt(s[0]) - 1;
      boolean clock = s[1].equals("1");
      work(x, clock, true, true);
    }

    int jumsu = 0;
    int plus = 1;
    for (int i = 0; i < 4; i++) {
      if (top[i].charAt(0) == '1') jumsu += plus;
      plus += plus;
    }
    bw.write(jumsu + "\n");
    bw.flush();
    bw.close();
  }

  // goL, goR : 그쪽으로 계속 갈지
  static void work(int x, boolean clock, boolean goL, boolean goR) {
    if (goL && x > 0 && top[x].charAt(6) != top[x - 1].charAt(2)) {
      work(x - 1, !clock, true, false);
    }
    if (goR && top[x].charAt(2) != top[x + 1].charAt(6) && x < 3) {
      work(x + 1, !clock, false, true);
    }

    if (clock) { // 맨 뒤를 맨 앞으로
      top[x].insert(0, top[x].charAt(7));
      top[x].deleteCharAt(8);
    } else { // 맨 앞을 맨 뒤로
      top[x].append(top[x].charAt(0));
      top[x].deleteCharAt(0);
    }
  }
}
