//! Short turns, eight gears at a time.
//!
//! On a random train about three gears turn, so one word to each side of the driven gear nearly
//! always holds the whole move, and no branch depends on the teeth.

use super::{EACH_BYTE, PackedMove, align, unalign, word};
use crate::model::Gear;

/// Blank gears at each end, so that a word can be read anywhere and every search stops. A move
/// may spill onto the first of them, which turning leaves blank.
const MARGIN: usize = 16;
/// A scan of about this many gears costs as much as a move in the tree.
const BREAK_EVEN: usize = 128;

pub struct Scan {
    aligned: Vec<u8>,
    /// How many more gears may turn before the tree would have been cheaper, building included.
    credit: usize,
}

impl Scan {
    pub fn new(gears: &[Gear]) -> Self {
        let mut aligned = vec![0; gears.len() + 2 * MARGIN];
        for (index, (slot, &gear)) in aligned[MARGIN..].iter_mut().zip(gears).enumerate() {
            *slot = align(gear, index);
        }
        Self { aligned, credit: gears.len() + BREAK_EVEN }
    }

    /// Carries out moves until they prove too long for a scan, and returns the rest.
    pub fn apply_while_cheap<'a>(&mut self, moves: &'a [PackedMove]) -> &'a [PackedMove] {
        for (done, &driven) in moves.iter().enumerate() {
            if self.credit == 0 {
                return &moves[done..];
            }
            let turned = apply(&mut self.aligned, driven);
            self.credit = self.credit.saturating_add(BREAK_EVEN).saturating_sub(turned);
        }
        &[]
    }

    pub fn gears(&self) -> Vec<Gear> {
        let train = &self.aligned[MARGIN..self.aligned.len() - MARGIN];
        train.iter().enumerate().map(|(index, &aligned)| unalign(aligned, index)).collect()
    }
}

/// Carries out one move and returns how many gears turned in whole words.
fn apply(aligned: &mut [u8], driven: PackedMove) -> usize {
    let origin = driven.index() + MARGIN;
    let contact_teeth = 0x1001_1001_1001_1001_u64.rotate_left(origin as u32 % 2 * 8);
    let slipping = |at| !(word(aligned, at) ^ word(aligned, at + 1)) & contact_teeth;

    // Whole words turn from `left` to `right`, and part of the word beyond each.
    let (mut left, mut right) = (origin, origin);
    while slipping(left - 8) == 0 {
        left -= 8;
    }
    while slipping(right) == 0 {
        right += 8;
    }
    let left_part = !(u64::MAX >> (slipping(left - 8).leading_zeros() & !7));
    let right_part = u64::MAX >> (56 - (slipping(right).trailing_zeros() & !7));

    turn(aligned, left - 8, driven.steps(), left_part);
    turn(aligned, right, driven.steps(), right_part);
    for at in (left..right).step_by(8) {
        turn(aligned, at, driven.steps(), u64::MAX);
    }
    right - left
}

/// Rotates right each `selected` byte of the word at `at`.
fn turn(aligned: &mut [u8], at: usize, steps: u32, selected: u64) {
    let before = word(aligned, at);
    let wrapping = (EACH_BYTE << steps) - EACH_BYTE;
    let after = ((before & !wrapping) >> steps) | ((before & wrapping) << (8 - steps));
    aligned[at..at + 8].copy_from_slice(&(before ^ (before ^ after) & selected).to_le_bytes());
}
