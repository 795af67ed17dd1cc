//! Random choices that are the same on every platform and in every release.
//!
//! They come straight from `ChaCha8` words, since a library's distributions may change.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use crate::model::{Direction, Gear, Move};

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `stream` of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut words = ChaCha8Rng::from_seed(key);
        words.set_stream(stream);
        Self(words)
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub fn gear(&mut self) -> Gear {
        Gear::from_bits(self.below(256) as u8)
    }

    pub fn move_on(&mut self, gears: usize) -> Move {
        let choice = self.below(2 * gears);
        Move::new(choice / 2, [Direction::Clockwise, Direction::CounterClockwise][choice % 2])
    }
}
