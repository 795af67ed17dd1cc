//! Breadth-first search: the gears are a graph, and a contact is an edge when its teeth differ.
//!
//! The search turns nothing. Turns wait in a second queue, so every comparison sees the teeth as
//! they stood before the move. Tooth `t` is bit `t`, so the binary reads opposite to the input, and
//! clockwise is a shift to the left.

use std::collections::VecDeque;

use super::{Event, Show, Taught};
use crate::model::{Direction, Gear, Move};

pub struct Bfs {
    gears: Vec<u32>,
}

impl Bfs {
    pub fn new(gears: &[Gear]) -> Self {
        Self { gears: gears.iter().map(|gear| gear.bits().reverse_bits().into()).collect() }
    }

    fn differ(&self, index: usize, show: Show) -> bool {
        let right = (self.gears[index] & 0b0000_0100) >> 2;
        let left = (self.gears[index + 1] & 0b0100_0000) >> 6;
        let gears = [self.gears[index], self.gears[index + 1]];
        show(Event::Masked { left: index, gears, bits: [2, 6], teeth: [right, left] });
        (right ^ left) == 1
    }

    fn turn(&mut self, Move { index, direction }: Move, show: Show) {
        let gear = self.gears[index];
        let leftward = direction == Direction::Clockwise;
        if leftward {
            self.gears[index] = ((gear << 1) & 0b1111_1111) | (gear >> 7);
        } else {
            self.gears[index] = (gear >> 1) | ((gear & 1) << 7);
        }
        show(Event::Shifted { index, direction, leftward, before: gear, after: self.gears[index] });
    }
}

impl Taught for Bfs {
    fn apply(&mut self, driven: Move, show: Show) {
        let mut queue = VecDeque::from([driven]);
        let mut turns = VecDeque::new();
        let mut visited = vec![false; self.gears.len()];
        visited[driven.index] = true;

        while let Some(turn) = queue.pop_front() {
            turns.push_back(turn);
            let (index, opposite) = (turn.index, turn.direction.reversed());
            if index > 0 && !visited[index - 1] && self.differ(index - 1, show) {
                visited[index - 1] = true;
                queue.push_back(Move::new(index - 1, opposite));
            }
            if index + 1 < self.gears.len() && !visited[index + 1] && self.differ(index, show) {
                visited[index + 1] = true;
                queue.push_back(Move::new(index + 1, opposite));
            }
            show(Event::Searched { index, queue: &queue, turns: &turns, visited: &visited });
        }

        while let Some(turn) = turns.pop_front() {
            self.turn(turn, show);
        }
    }

    fn gears(&self) -> Vec<Gear> {
        self.gears.iter().map(|&number| Gear::from_bits((number as u8).reverse_bits())).collect()
    }

    fn number(&self, index: usize) -> Option<u32> {
        Some(self.gears[index])
    }
}
