//! Two loops: in a row, what turns is one unbroken stretch, so it is enough to find its ends.
//!
//! There is no queue and no visited set. The top tooth is bit 7, so clockwise shifts right.

use std::ops::RangeInclusive;

use super::{Event, Show, Taught};
use crate::model::{Direction, Gear, Move};

/// The gears that turn. `touching` gives the teeth where a gear meets the one to its right.
pub(super) fn sweep(
    driven: usize,
    gears: usize,
    touching: impl Fn(usize) -> [u8; 2],
    show: Show,
) -> RangeInclusive<usize> {
    let mut differ = |left| {
        let teeth = touching(left);
        show(Event::Compared { left, teeth });
        teeth[0] ^ teeth[1] == 1
    };
    let (mut first, mut last) = (driven, driven);
    while first > 0 && differ(first - 1) {
        first -= 1;
    }
    while last + 1 < gears && differ(last) {
        last += 1;
    }
    show(Event::Swept { first, last });
    first..=last
}

pub struct Sweep(Vec<u8>);

impl Sweep {
    pub fn new(gears: &[Gear]) -> Self {
        Self(gears.iter().map(|gear| gear.bits()).collect())
    }
}

impl Taught for Sweep {
    fn apply(&mut self, driven: Move, show: Show) {
        let touching = |left: usize| [self.0[left] >> 5 & 1, self.0[left + 1] >> 1 & 1];
        for index in sweep(driven.index, self.0.len(), touching, show) {
            let before = self.0[index];
            let leftward = driven.direction_at(index) == Direction::CounterClockwise;
            let after = if leftward { before.rotate_left(1) } else { before.rotate_right(1) };
            self.0[index] = after;
            show(Event::Shifted { index, leftward, before, after });
        }
    }

    fn gears(&self) -> Vec<Gear> {
        self.0.iter().copied().map(Gear::from_bits).collect()
    }
}
