//! Breadth-first search: the gears are a graph, and a contact is an edge when its teeth differ.
//!
//! The search turns nothing. Turns wait in a second queue, so every comparison sees the teeth as
//! they stood before the move. Tooth `t` is bit `t`, so clockwise is a shift to the left.

use std::collections::VecDeque;

use super::{Event, Show, Taught};
use crate::model::{Direction, Gear, Move};

pub struct Bfs(Vec<u8>);

impl Bfs {
    pub fn new(gears: &[Gear]) -> Self {
        Self(gears.iter().map(|gear| gear.bits().reverse_bits()).collect())
    }

    fn differ(&self, left: usize, show: Show) -> bool {
        let teeth = [self.0[left] >> 2 & 1, self.0[left + 1] >> 6 & 1];
        show(Event::Compared { left, teeth });
        teeth[0] ^ teeth[1] == 1
    }
}

impl Taught for Bfs {
    fn apply(&mut self, driven: Move, show: Show) {
        let mut queue = VecDeque::from([driven]);
        let mut turns = VecDeque::new();
        let mut visited = vec![false; self.0.len()];
        visited[driven.index] = true;

        while let Some(turn @ Move { index, direction }) = queue.pop_front() {
            turns.push_back(turn);
            for next in [index.checked_sub(1), Some(index + 1)].into_iter().flatten() {
                if next < self.0.len() && !visited[next] && self.differ(next.min(index), show) {
                    visited[next] = true;
                    queue.push_back(Move::new(next, direction.reversed()));
                }
            }
            show(Event::Searched { index, queue: &queue, turns: &turns, visited: &visited });
        }

        while let Some(Move { index, direction }) = turns.pop_front() {
            let before = self.0[index];
            let leftward = direction == Direction::Clockwise;
            let after = if leftward { before.rotate_left(1) } else { before.rotate_right(1) };
            self.0[index] = after;
            show(Event::Shifted { index, leftward, before, after });
        }
    }

    fn gears(&self) -> Vec<Gear> {
        self.0.iter().map(|bits| Gear::from_bits(bits.reverse_bits())).collect()
    }
}
