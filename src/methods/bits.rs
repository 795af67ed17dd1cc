//! Gears as integers whose binary reads as the input does: the top tooth is bit 7.
//!
//! So tooth 2 is bit 5, tooth 6 is bit 1, and clockwise is a shift to the right. An integer is wider
//! than a gear, as an `int` is, so a shift to the left must be masked.

use super::{Event, Show};
use crate::model::{Direction, Gear};

pub struct Bits {
    pub gears: Vec<u32>,
}

impl Bits {
    pub fn new(gears: &[Gear]) -> Self {
        Self { gears: gears.iter().map(|gear| gear.bits().into()).collect() }
    }

    /// Whether the gear at `index` and the one to its right touch with unlike poles.
    pub fn differ(&self, index: usize, show: Show) -> bool {
        let right = (self.gears[index] & 0b0010_0000) >> 5;
        let left = (self.gears[index + 1] & 0b0000_0010) >> 1;
        let gears = [self.gears[index], self.gears[index + 1]];
        show(Event::Masked { left: index, gears, bits: [5, 1], teeth: [right, left] });
        (right ^ left) == 1
    }

    pub fn turn(&mut self, index: usize, direction: Direction, show: Show) {
        let gear = self.gears[index];
        let leftward = direction == Direction::CounterClockwise;
        if leftward {
            self.gears[index] = ((gear << 1) & 0b1111_1111) | (gear >> 7);
        } else {
            self.gears[index] = (gear >> 1) | ((gear & 1) << 7);
        }
        show(Event::Shifted { index, direction, leftward, before: gear, after: self.gears[index] });
    }

    pub fn to_gears(&self) -> Vec<Gear> {
        self.gears.iter().map(|&number| Gear::from_bits(number as u8)).collect()
    }
}
