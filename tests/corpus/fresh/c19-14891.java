import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {

	static List<List<Character>> bakwi = new ArrayList<>();
	static int[] banghyang = new int[4]; // 1 시계, -1 반시계, 0 안돎

	static void check(int num) {
		for (int i = num - 1; i >= 0; i--) {
			char a = bakwi.get(i).get(2);
			char b = bakwi.get(i + 1).get(6);
			if (a != b) {
				banghyang[i] = -banghyang[i + 1];
			} else {
				break;
			}
		}
		for (int i = num + 1; i < 4; i++) {
			char a = bakwi.get(i - 1).get(2);
			char b = bakwi.get(i).get(6);
			if (a != b) {
				banghyang[i] = -banghyang[i - 1];
			} else {
				break;
			}
		}
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		for (int i = 0; i < 4; i++) {
			bakwi.add(new ArrayList<Character>());
			for (char c : scan.next().toCharArray())
				bakwi.get(i).add(c);
		}

		int k = scan.nextInt();
		for (int t = 0; t < k; t++) {
			int num = scan.nextInt() - 1;
			banghyang[num] = scan.nextInt();
			check(num);
			for (int i = 0; i < 4; i++)
				Collections.rotate(bakwi.get(i), banghyang[i]);
		}

		int[] point = { 1, 2, 4, 8 };
		int result = 0;
		for (int i = 0; i < 4; i++) {
			if (bakwi.get(i).get(0) == '1')
				result += point[i];
		}
		System.out.println(result);
		scan.close();
	}
}
