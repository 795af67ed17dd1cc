import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {
	static Deque<Integer> one = new ArrayDeque<>();
	static Deque<Integer> two = new ArrayDeque<>();
	static Deque<Integer> three = new ArrayDeque<>();
	static Deque<Integer> four = new ArrayDeque<>();

	// 덱은 get이 없어서 만듦
	static int at(Deque<Integer> q, int idx) {
		return (int) q.toArray()[idx];
	}

	static void roll(Deque<Integer> q, int d) {
		if (d == 1) q.addLast(q.pollFirst());
		if (d == -1) q.addFirst(q.pollLast());
	}

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		for (char c : s.next().toCharArray()) one.add(c - '0');
		for (char c : s.next().toCharArray()) two.add(c - '0');
		for (char c : s.next().toCharArray()) three.add(c - '0');
		for (char c : s.next().toCharArray()) four.add(c - '0');
		int cnt = s.nextInt();

		for (int i = 0; i < cnt; i++) {
			int who = s.nextInt();
			int d = s.nextInt();
			int[] r = new int[5];
			r[who] = d;

			// 맞닿은 극이 다른 톱니는 반대로 돈다
			if (who != 2 && at(one, 2) != at(two, 6)) r[2] = who % 2 == 0 ? d : -d;
			if (who != 3 && at(two, 2) != at(three, 6)) r[3] = who % 2 == 1 ? d : -d;
			if (who != 4 && at(three, 2) != at(four, 6)) r[4] = who % 2 == 0 ? d : -d;
			System.out.println("방향: " + r[1] + " " + r[2] + " " + r[3] + " " + r[4]);

			roll(one, r[1]);
			roll(two, r[2]);
			roll(three, r[3]);
			roll(four, r[4]);
			System.out.println(one + " " + two);
			System.out.println(three + " " + four);
		}
		System.out.println(one.peek() + two.peek() * 2 + three.peek() * 4 + four.peek() * 8);
	}
}
