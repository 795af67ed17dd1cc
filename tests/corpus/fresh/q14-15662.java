import java.util.*;
import java.io.*;

class Main {
  static int T;
  static int[][] map;
  static int[] dir;

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    T = Integer.parseInt(br.readLine());
    map = new int[T][8];
    for (int i = 0; i < T; i++) {
      String line = br.readLine();
      for (int j = 0; j < 8; j++) map[i][j] = line.charAt(j) - '0';
    }
    int K = Integer.parseInt(br.readLine());
    while (K-- > 0) {
      StringTokenizer st = new StringTokenizer(br.readLine());
      int idx = Integer.parseInt(st.nextToken()) - 1;
      dir = new int[T];
      dir[idx] = Integer.parseInt(st.nextToken());
      setDir(idx);
      // System.out.println("dir = " + Arrays.toString(dir));
      move();
    }
    int count = 0;
    for (int[] m : map) if (m[0] == 0) count++; // 12시가 S극인 개수
    System.out.println(count);
  }

  // 1) 각 톱니 방향 정하기
  static void setDir(int idx) {
    for (int i = idx - 1; i >= 0; i--) {
      if (map[i][2] != map[i + 1][6]) dir[i] = -dir[i + 1];
      else break;
    }
    for (int i = idx + 1; i <= T; i++) {
      if (map[i][6] != map[i - 1][2]) dir[i] = -dir[i - 1];
      else break;
    }
  }

  // 2) 정한대로 회전
  static void move() {
    for (int i = 0; i < T; i++) {
      if (dir[i] == 0) continue;
      int[] next = new int[8];
      for (int j = 0; j < 8; j++) {
        next[(j + dir[i] + 8) % 8] = map[i][j];
      }
      map[i] = next;
    }
  }
}
