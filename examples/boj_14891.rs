//! Baekjoon 14891, in one file that can be pasted into the judge.
//!
//! A gear is a byte with its top tooth at bit 7, so tooth 2 is bit 5 and tooth 6 is bit 1.

use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut gears = [0, 1, 2, 3].map(|i| u8::from_str_radix(words[i], 2).unwrap());
    let moves: usize = words[4].parse().unwrap();

    for pair in words[5..].chunks(2).take(moves) {
        let driven = pair[0].parse::<usize>().unwrap() - 1;
        // Read every contact first. A gear turns if all of them grip on the way to it.
        let grips = [0, 1, 2].map(|i| gears[i] >> 5 & 1 != gears[i + 1] >> 1 & 1);
        for (i, gear) in gears.iter_mut().enumerate() {
            if !grips[i.min(driven)..i.max(driven)].contains(&false) {
                let clockwise = (pair[1] == "1") == (i % 2 == driven % 2);
                *gear = gear.rotate_right(if clockwise { 1 } else { 7 });
            }
        }
    }
    println!("{}", (0..4).map(|i| (gears[i] >> 7) << i).sum::<u8>());
}
