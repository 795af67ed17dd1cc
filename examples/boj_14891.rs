//! Baekjoon 14891, in one file that can be pasted into the judge.
//!
//! A gear is an integer with its top tooth at bit 7, so tooth 2 is bit 5 and tooth 6 is bit 1.

use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut gears = [0; 4];
    for i in 0..4 {
        gears[i] = u32::from_str_radix(words[i], 2).unwrap();
    }
    let moves: usize = words[4].parse().unwrap();

    for pair in words[5..].chunks(2).take(moves) {
        let driven = pair[0].parse::<usize>().unwrap() - 1;
        let clockwise = pair[1] == "1";
        // Find both ends of the turn while every tooth is still in its place.
        let mut first = driven;
        while first > 0 && differ(gears[first - 1], gears[first]) {
            first -= 1;
        }
        let mut last = driven;
        while last < 3 && differ(gears[last], gears[last + 1]) {
            last += 1;
        }
        for (i, gear) in gears.iter_mut().enumerate() {
            if first <= i && i <= last {
                let goes_with_driven = i % 2 == driven % 2;
                *gear = turned(*gear, clockwise == goes_with_driven);
            }
        }
    }
    println!("{}", score_of(gears));
}

fn score_of(gears: [u32; 4]) -> u32 {
    let mut score = 0;
    for (i, gear) in gears.iter().enumerate() {
        score += (gear >> 7) << i;
    }
    score
}

fn differ(left_gear: u32, right_gear: u32) -> bool {
    let right = (left_gear & 0b0010_0000) >> 5;
    let left = (right_gear & 0b0000_0010) >> 1;
    (right ^ left) == 1
}

fn turned(gear: u32, clockwise: bool) -> u32 {
    if clockwise {
        (gear >> 1) | ((gear & 1) << 7)
    } else {
        ((gear << 1) & 0b1111_1111) | (gear >> 7)
    }
}
