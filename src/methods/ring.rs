//! A circular queue: the teeth never move, only the index of the one on top.
//!
//! Clockwise brings the previous tooth up, so the index goes down. It adds 7 where it could
//! subtract 1, because in C, Java and JavaScript `-1 % 8` is -1.

use super::{Event, Show, Taught, from_teeth, to_teeth};
use crate::model::{Direction, Gear, Move};

struct Wheel {
    teeth: [u8; 8],
    top: usize,
}

impl Wheel {
    fn tooth(&self, place: usize) -> u8 {
        self.teeth[(self.top + place) % 8]
    }
}

pub struct Ring {
    wheels: Vec<Wheel>,
}

impl Ring {
    pub fn new(gears: &[Gear]) -> Self {
        Self { wheels: gears.iter().map(|&gear| Wheel { teeth: to_teeth(gear), top: 0 }).collect() }
    }

    fn differ(&self, left: usize, show: Show) -> bool {
        let teeth = [self.wheels[left].tooth(2), self.wheels[left + 1].tooth(6)];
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
        while last + 1 < self.wheels.len() && self.differ(last, show) {
            last += 1;
        }
        show(Event::Swept { first, last });

        for index in first..=last {
            let before = self.wheels[index].top;
            let after = match driven.direction_at(index) {
                Direction::Clockwise => (before + 7) % 8,
                Direction::CounterClockwise => (before + 1) % 8,
            };
            self.wheels[index].top = after;
            show(Event::TopMoved { index, before, after });
        }
    }

    fn gears(&self) -> Vec<Gear> {
        let read = |wheel: &Wheel| from_teeth(std::array::from_fn(|place| wheel.tooth(place)));
        self.wheels.iter().map(read).collect()
    }
}
