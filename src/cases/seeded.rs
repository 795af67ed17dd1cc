//! A case of any size, made from a seed as it is written.

use std::fmt;

use super::Dice;
use crate::model::{Gear, Move};
use crate::problem::{Case, Input, Item, Problem, write_case, write_case_count};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Random,
    /// Every move turns every gear.
    Locked,
    /// One gear is driven far one way, and then further back.
    Drift,
}

#[derive(Clone, Copy, Debug)]
pub struct Seeded {
    pub seed: u64,
    pub shape: Shape,
    pub gears: usize,
    pub moves: u64,
}

impl Seeded {
    pub fn case(self) -> Case {
        Case::new(self.each_gear().collect::<Vec<_>>(), self.each_move().collect::<Vec<_>>())
    }

    /// An input of this one case, which displays in constant memory.
    pub fn input(self, problem: Problem) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write_case_count(f, problem, 1)?;
            write_case(f, problem, (self.gears, self.moves), self.each_gear(), self.each_move())
        })
    }

    fn each_gear(self) -> impl Iterator<Item = Gear> {
        let mut dice = Dice::new(self.seed, 0);
        (0..self.gears).map(move |index| match self.shape {
            Shape::Locked => Gear::from_bits([0b1010_1010, 0b0101_0101][index % 2]),
            Shape::Random | Shape::Drift => dice.gear(),
        })
    }

    fn each_move(self) -> impl Iterator<Item = Move> {
        let mut dice = Dice::new(self.seed, 1);
        let outward = dice.move_on(self.gears);
        (0..self.moves).map(move |done| match self.shape {
            Shape::Random | Shape::Locked => dice.move_on(self.gears),
            Shape::Drift if done < self.moves / 5 * 2 => outward,
            Shape::Drift => Move::new(outward.index, outward.direction.reversed()),
        })
    }
}

/// The `number`th of a seed's inputs of random size, all within the judge's limits.
pub fn random_input(problem: Problem, seed: u64, number: u64) -> Input {
    let mut dice = Dice::new(seed, number);
    // Small sizes are likelier: they are quick, and quick to shrink.
    let mut size = |item| {
        let limit = problem.judge_limit(item);
        let spread = dice.below((limit.end() - limit.start()) as usize + 1);
        *limit.start() as usize + dice.below(spread + 1)
    };
    let sizes: Vec<_> =
        (0..size(Item::Cases)).map(|_| (size(Item::Gears), size(Item::Moves) as u64)).collect();
    let case =
        |(gears, moves)| Seeded { seed: dice.word(), shape: Shape::Random, gears, moves }.case();
    Input::of_sound(problem, sizes.into_iter().map(case).collect::<Vec<_>>())
}
