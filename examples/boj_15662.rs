//! Baekjoon 15662, in one file that can be pasted into the judge.
//!
//! Every gear's direction is planned, with 0 for none, before any of them turns. The top tooth is
//! bit 7, so tooth 2 is bit 5 and tooth 6 is bit 1.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();

    let count: usize = words.next().unwrap().parse().unwrap();
    let mut gears = Vec::new();
    for _ in 0..count {
        gears.push(u32::from_str_radix(words.next().unwrap(), 2).unwrap());
    }
    let moves: usize = words.next().unwrap().parse().unwrap();
    for _ in 0..moves {
        let number: usize = words.next().unwrap().parse().unwrap();
        let direction: i32 = words.next().unwrap().parse().unwrap();
        let directions = plan(&gears, number - 1, direction);
        for (gear, direction) in gears.iter_mut().zip(directions) {
            if direction == 1 {
                *gear = (*gear >> 1) | ((*gear & 1) << 7);
            } else if direction == -1 {
                *gear = ((*gear << 1) & 0b1111_1111) | (*gear >> 7);
            }
        }
    }

    let mut south_on_top = 0;
    for gear in gears {
        south_on_top += gear >> 7;
    }
    println!("{south_on_top}");
}

fn plan(gears: &[u32], driven: usize, direction: i32) -> Vec<i32> {
    let mut directions = vec![0; gears.len()];
    directions[driven] = direction;
    for i in driven + 1..gears.len() {
        if ((gears[i - 1] >> 5) & 1) != ((gears[i] >> 1) & 1) {
            directions[i] = -directions[i - 1];
        }
    }
    for i in (0..driven).rev() {
        if ((gears[i] >> 5) & 1) != ((gears[i + 1] >> 1) & 1) {
            directions[i] = -directions[i + 1];
        }
    }
    directions
}
