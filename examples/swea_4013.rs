//! SWEA 4013, in one file that can be pasted into a judge.
//!
//! Each case builds its gears afresh, so nothing can be carried over from the last.

use std::io::{self, Read};

fn solve(next: &mut impl FnMut() -> isize) -> isize {
    let moves = next();
    let mut gears = [[0; 8]; 4].map(|teeth| teeth.map(|_| next()));
    for _ in 0..moves {
        // Plan every gear's direction, with 0 for none, before any of them turns.
        let mut turns = [0; 4];
        let driven = next().unsigned_abs() - 1;
        turns[driven] = next();
        for i in (0..driven).rev().take_while(|&i| gears[i][2] != gears[i + 1][6]) {
            turns[i] = -turns[i + 1];
        }
        for i in (driven + 1..4).take_while(|&i| gears[i - 1][2] != gears[i][6]) {
            turns[i] = -turns[i - 1];
        }
        for (teeth, turn) in gears.iter_mut().zip(&turns) {
            teeth.rotate_right((8 + turn).unsigned_abs() % 8);
        }
    }
    (0..4).map(|i| gears[i][0] << i).sum()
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
