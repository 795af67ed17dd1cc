//! A circular queue: the teeth never move, only the index of the one on top.
//!
//! Clockwise brings the previous tooth up, so the index goes down. It adds 7 where it could
//! subtract 1, because in C, Java and JavaScript `-1 % 8` is -1.

use super::{Event, Show, Taught, from_teeth, to_teeth};
use crate::model::{Direction, Gear, Move};

pub struct Ring {
    gears: Vec<[u8; 8]>,
    top: Vec<usize>,
}

impl Ring {
    pub fn new(gears: &[Gear]) -> Self {
        Self { gears: gears.iter().copied().map(to_teeth).collect(), top: vec![0; gears.len()] }
    }

    fn tooth(&self, index: usize, place: usize) -> u8 {
        self.gears[index][(self.top[index] + place) % 8]
    }

    fn differ(&self, left: usize, show: Show) -> bool {
        let teeth = [self.tooth(left, 2), self.tooth(left + 1, 6)];
        show(Event::Compared { left, teeth });
        teeth[0] != teeth[1]
    }
}

impl Taught for Ring {
    fn apply(&mut self, driven: Move, show: Show) {
        let (mut first, mut last) = (driven.index, driven.index);
        while first > 0 && self.differ(first - 1, show) {
            first -= 1;
        }
        while last + 1 < self.gears.len() && self.differ(last, show) {
            last += 1;
        }
        show(Event::Swept { first, last });

        for index in first..=last {
            let before = self.top[index];
            let after = match driven.direction_at(index) {
                Direction::Clockwise => (before + 7) % 8,
                Direction::CounterClockwise => (before + 1) % 8,
            };
            self.top[index] = after;
            show(Event::TopMoved { index, before, after });
        }
    }

    fn gears(&self) -> Vec<Gear> {
        let read = |index| from_teeth(std::array::from_fn(|place| self.tooth(index, place)));
        (0..self.gears.len()).map(read).collect()
    }
}
