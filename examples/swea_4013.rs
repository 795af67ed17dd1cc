//! SWEA 4013, in one file that can be pasted into a judge.
//!
//! Each case builds its gears afresh, so nothing can be carried over from the last.

use std::io::{self, Read};

fn solve(next: &mut impl FnMut() -> isize) -> isize {
    let moves = next();
    let mut gears = [[0; 8]; 4];
    for teeth in &mut gears {
        for tooth in teeth {
            *tooth = next();
        }
    }
    for _ in 0..moves {
        // Plan every gear's direction, with 0 for none, before any of them turns.
        let mut directions = [0; 4];
        let driven = next().unsigned_abs() - 1;
        directions[driven] = next();
        for i in (0..driven).rev() {
            if gears[i][2] != gears[i + 1][6] {
                directions[i] = -directions[i + 1];
            }
        }
        for i in driven + 1..4 {
            if gears[i - 1][2] != gears[i][6] {
                directions[i] = -directions[i - 1];
            }
        }
        for i in 0..4 {
            let [t0, t1, t2, t3, t4, t5, t6, t7] = gears[i];
            if directions[i] == 1 {
                gears[i] = [t7, t0, t1, t2, t3, t4, t5, t6];
            } else if directions[i] == -1 {
                gears[i] = [t1, t2, t3, t4, t5, t6, t7, t0];
            }
        }
    }
    gears[0][0] + 2 * gears[1][0] + 4 * gears[2][0] + 8 * gears[3][0]
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || numbers.next().unwrap();
    for case in 1..=next() {
        println!("#{case} {}", solve(&mut next));
    }
}
