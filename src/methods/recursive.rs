//! Recursion to both sides: a gear first passes the turn on, and turns on the way back.
//!
//! By then every comparison that needs its old teeth has been made. The top tooth is bit 7, so
//! clockwise is a shift to the right. The register is wider than a gear, as an `int` is, so each
//! result is masked to 8 bits.

use super::{Event, Show, Taught};
use crate::model::{Direction, Gear, Move};

pub struct Recursive(Vec<u32>);

impl Recursive {
    pub fn new(gears: &[Gear]) -> Self {
        Self(gears.iter().map(|gear| gear.bits().into()).collect())
    }

    fn differ(&self, left: usize) -> bool {
        self.0[left] >> 5 & 1 != self.0[left + 1] >> 1 & 1
    }

    /// `from` is the gear that passed the turn here, which must not get it back.
    fn turn(&mut self, turn: Move, from: usize, show: Show) {
        show(Event::Called { turn });
        let (index, opposite) = (turn.index, turn.direction.reversed());
        if index > 0 && index - 1 != from && self.differ(index - 1) {
            self.turn(Move::new(index - 1, opposite), index, show);
        }
        if index + 1 < self.0.len() && index + 1 != from && self.differ(index) {
            self.turn(Move::new(index + 1, opposite), index, show);
        }

        let old = self.0[index];
        let leftward = turn.direction == Direction::CounterClockwise;
        let new = if leftward { old << 1 | old >> 7 } else { old >> 1 | old << 7 } & 0xFF;
        self.0[index] = new;
        show(Event::Shifted { index, leftward, before: old as u8, after: new as u8 });
    }
}

impl Taught for Recursive {
    fn apply(&mut self, driven: Move, show: Show) {
        self.turn(driven, driven.index, show);
    }

    fn gears(&self) -> Vec<Gear> {
        self.0.iter().map(|&bits| Gear::from_bits(bits as u8)).collect()
    }
}
