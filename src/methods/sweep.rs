//! Two loops: in a row, what turns is one unbroken stretch, so it is enough to find its ends.
//!
//! There is no queue and no visited set.

use super::bits::Bits;
use super::{Event, Show, Taught};
use crate::model::{Gear, Move};

pub struct Sweep {
    train: Bits,
}

impl Sweep {
    pub fn new(gears: &[Gear]) -> Self {
        Self { train: Bits::new(gears) }
    }
}

impl Taught for Sweep {
    fn apply(&mut self, driven: Move, show: Show) {
        let mut first = driven.index;
        while first > 0 && self.train.differ(first - 1, show) {
            first -= 1;
        }
        let mut last = driven.index;
        while last + 1 < self.train.gears.len() && self.train.differ(last, show) {
            last += 1;
        }
        show(Event::Swept { first, last });

        for index in first..=last {
            self.train.turn(index, driven.direction_at(index), show);
        }
    }

    fn gears(&self) -> Vec<Gear> {
        self.train.to_gears()
    }

    fn number(&self, index: usize) -> Option<u32> {
        Some(self.train.gears[index])
    }
}
