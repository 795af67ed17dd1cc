//! Four gears in one register, and one table look-up a move.
//!
//! Byte `s` of the register holds the eight teeth that would stand in the contacts after `s`
//! forward steps: bit `g` and bit `g + 4` belong to gear `g`. The low byte and the move decide
//! which gears turn, which a table gives as a mask; rotating the register turns all four.
//!
//! The table does not depend on the teeth, so it is built at compile time, and at 2 KiB it stays
//! in the first-level cache, as a table of all 8⁴ joint offsets does not.

use std::array;

use super::{EACH_BYTE, PackedMove, align, unalign};
use crate::model::Gear;

/// `TURNING[move][low byte]` selects, within a byte, the bits of the gears that turn.
static TURNING: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (code, teeth) = (entry / 256, entry % 256);
        table[code][teeth] = 0x11 * turning_gears(code / 2, teeth as u8);
        entry += 1;
    }
    table
};

const fn turning_gears(driven: usize, teeth: u8) -> u8 {
    let differ = teeth ^ (teeth >> 1);
    let grips = [differ & 0x01 != 0, differ & 0x20 != 0, differ & 0x04 != 0];
    let (mut first, mut last) = (driven, driven);
    while first > 0 && grips[first - 1] {
        first -= 1;
    }
    while last < 3 && grips[last] {
        last += 1;
    }
    (2 << last) - (1 << first)
}

pub struct Four(u64);

impl Four {
    pub fn new(gears: [Gear; 4]) -> Self {
        let mut teeth = 0;
        for (index, gear) in gears.into_iter().enumerate() {
            let aligned = align(gear, index);
            let bytes = array::from_fn(|step| aligned.rotate_right(step as u32) & 0x11);
            teeth |= u64::from_le_bytes(bytes) << index;
        }
        Self(teeth)
    }

    pub fn apply(&mut self, moves: &[PackedMove]) {
        let mut teeth = self.0;
        // Each look-up waits for the last, so the low byte does not wait for the other seven.
        let mut low_byte = teeth & 0xFF;
        for driven in moves {
            let turning = u64::from(TURNING[driven.0 as usize % 8][low_byte as usize]);
            let if_all_turned = teeth ^ teeth.rotate_right(8 * driven.steps());
            low_byte ^= if_all_turned & turning;
            teeth ^= if_all_turned & (turning * EACH_BYTE);
        }
        self.0 = teeth;
    }

    pub fn gears(&self) -> [Gear; 4] {
        array::from_fn(|index| {
            let steps = (self.0 >> index).to_be_bytes();
            unalign(steps.into_iter().fold(0, |aligned, byte| (aligned << 1) | byte & 1), index)
        })
    }
}
