//! A circular queue: the teeth never move, only the index of the one on top.
//!
//! Clockwise brings the previous tooth up, so the index goes down. It adds 7 where it could
//! subtract 1, because in C, Java and JavaScript `-1 % 8` is -1.

use super::sweep::sweep;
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

pub struct Ring(Vec<Wheel>);

impl Ring {
    pub fn new(gears: &[Gear]) -> Self {
        Self(gears.iter().map(|&gear| Wheel { teeth: to_teeth(gear), top: 0 }).collect())
    }
}

impl Taught for Ring {
    fn apply(&mut self, driven: Move, show: Show) {
        let touching = |left: usize| [self.0[left].tooth(2), self.0[left + 1].tooth(6)];
        for index in sweep(driven.index, self.0.len(), touching, show) {
            let before = self.0[index].top;
            let after = match driven.direction_at(index) {
                Direction::Clockwise => (before + 7) % 8,
                Direction::CounterClockwise => (before + 1) % 8,
            };
            self.0[index].top = after;
            show(Event::TopMoved { index, before, after });
        }
    }

    fn gears(&self) -> Vec<Gear> {
        let read = |wheel: &Wheel| from_teeth(std::array::from_fn(|place| wheel.tooth(place)));
        self.0.iter().map(read).collect()
    }
}
