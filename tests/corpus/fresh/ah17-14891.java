import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		List<List<String>> g = new ArrayList<>();
		for (int i = 0; i < 4; i++)
			g.add(new ArrayList<>(Arrays.asList(in.next().split(""))));

		int K = in.nextInt();
		while (K-- > 0) {
			int n = in.nextInt(), d = in.nextInt();
			// 맞닿은 곳 다르면 -1 같으면 0 -> 곱해나가면 됨
			int x = g.get(0).get(2).equals(g.get(1).get(6)) ? 0 : -1;
			int y = g.get(1).get(2).equals(g.get(2).get(6)) ? 0 : -1;
			int z = g.get(2).get(2).equals(g.get(3).get(6)) ? 0 : -1;
			int[] r = null;
			switch (n) {
			case 1:
				r = new int[] { d, d * x, d * x * y, d * x * y * z };
				break;
			case 2:
				r = new int[] { d * x, d, d * y, d * y * z };
				break;
			case 3:
				r = new int[] { d * y * x, d * y, d, d * z };
			case 4:
				r = new int[] { d * z * y * x, d * z * y, d * z, d };
				break;
			}
			for (int i = 0; i < 4; i++)
				Collections.rotate(g.get(i), r[i]);
		}
		int sum = 0;
		for (int i = 0; i < 4; i++)
			sum += Integer.parseInt(g.get(i).get(0)) * Math.pow(2, i);
		System.out.println(sum);
	}
}
