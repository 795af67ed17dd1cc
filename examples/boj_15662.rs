//! Baekjoon 15662, in one file that can be pasted into the judge.
//!
//! What turns is one unbroken stretch: find its two ends, and only then turn it.

use std::io::{self, Read};

/// The top tooth is bit 7, so tooth 2 is bit 5 and tooth 6 is bit 1.
fn grips(pair: &[u8]) -> bool {
    pair[0] >> 5 & 1 != pair[1] >> 1 & 1
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut next = |radix| isize::from_str_radix(words.next().unwrap(), radix).unwrap();

    let mut gears: Vec<u8> = (0..next(10)).map(|_| next(2).unsigned_abs() as u8).collect();
    for _ in 0..next(10) {
        let (driven, clockwise) = (next(10).unsigned_abs() - 1, next(10) == 1);
        let left = gears[..=driven].windows(2).rev().take_while(|pair| grips(pair)).count();
        let right = gears[driven..].windows(2).take_while(|pair| grips(pair)).count();
        for (place, gear) in gears[driven - left..=driven + right].iter_mut().enumerate() {
            let with_driven = place % 2 == left % 2;
            *gear =
                if clockwise == with_driven { gear.rotate_right(1) } else { gear.rotate_left(1) };
        }
    }
    println!("{}", gears.iter().filter(|&&gear| gear >> 7 == 1).count());
}
