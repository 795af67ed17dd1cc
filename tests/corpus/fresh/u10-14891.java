import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {

	static String[] wheel = new String[4];

	// 3시 방향
	static String east(int n) {
		return wheel[n].substring(2, 3);
	}

	// 9시 방향
	static String west(int n) {
		return wheel[n].substring(6, 7);
	}

	static void chain(int n, int dir, int step) {
		int next = n + step;
		if (step == 0) {
			if (meshed(n - 1)) chain(n - 1, -dir, -1);
			if (meshed(n)) chain(n + 1, -dir, 1);
		} else if (meshed(Math.min(n, next))) {
			chain(next, -dir, step);
		}
		int cut = dir == 1 ? 7 : 1;
		wheel[n] = wheel[n].substring(cut) + wheel[n].substring(0, cut);
	}

	static boolean meshed(int n) {
		if (n < 0 || n > 2) return false;
		return east(n) != west(n + 1);
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) wheel[i] = br.readLine().trim();
		int k = Integer.parseInt(br.readLine().trim());
		for (int i = 0; i < k; i++) {
			String[] in = br.readLine().split(" ");
			chain(Integer.parseInt(in[0]) - 1, Integer.parseInt(in[1]), 0);
		}
		int total = 0;
		for (int i = 0, p = 1; i < 4; i++, p *= 2) {
			if (wheel[i].startsWith("1")) total += p;
		}
		System.out.println(total);
	}
}
