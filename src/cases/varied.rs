//! Thousands of small inputs of many kinds, for where a run costs next to nothing.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::Dice;
use super::suite::locked_train;
use crate::model::{Gear, Move};
use crate::problem::{Case, Input, Item, Problem};

/// Used nowhere else, so that these inputs repeat no others.
const SEED: u64 = 0x7661_7269_6564;

/// Always the same 3,000 distinct inputs within the judge's limits, smallest first.
pub fn varied_inputs(problem: Problem) -> &'static [Input] {
    static MADE: [OnceLock<Vec<Input>>; 3] = [const { OnceLock::new() }; 3];
    MADE[problem as usize].get_or_init(|| make(problem))
}

fn make(problem: Problem) -> Vec<Input> {
    let mut seen = HashSet::new();
    let all = (0..).map(|number| input(problem, number));
    let mut inputs: Vec<Input> = all.filter(|new| seen.insert(new.clone())).take(3000).collect();
    inputs.sort_by_cached_key(Input::most_turns);
    inputs
}

/// The first few hundred go through every size in turn. The rest are small.
fn input(problem: Problem, number: usize) -> Input {
    let dice = &mut Dice::new(SEED, number as u64);
    let most = |item| *problem.judge_limit(item).end() as usize;
    let cases = if (300..350).contains(&number) { number - 299 } else { small(dice, 3) };
    let case = |_| {
        let length = match (problem, number) {
            (Problem::Boj15662, 400..480) => 1 + number % 40,
            (Problem::Boj15662, _) => small(dice, 12).max(1 + dice.below(3)),
            _ => 4,
        };
        let count = match (problem, number) {
            (_, 0..300) => 1 + number % most(Item::Moves).min(100),
            (Problem::Boj15662, 300..307) => [101, 128, 255, 256, 257, 500, 1000][number - 300],
            _ => small(dice, most(Item::Moves).min(24)),
        };
        Case::new(gears(dice, length), moves(dice, length, count))
    };
    Input::of_sound(problem, (0..cases.min(most(Item::Cases))).map(case).collect::<Vec<_>>())
}

/// From 1 to `most`, and likelier the smaller.
fn small(dice: &mut Dice, most: usize) -> usize {
    let bound = 1 + dice.below(most);
    1 + dice.below(bound)
}

fn gears(dice: &mut Dice, length: usize) -> Vec<Gear> {
    let (kind, pair, bias) = (dice.below(12), [dice.gear(), dice.gear()], dice.below(9));
    let gear = |_| match kind {
        1 => pair[0],
        2 => pair[dice.below(2)],
        // These become equal as they turn.
        3 => Gear::from_bits(pair[0].bits().rotate_left(dice.below(3) as u32)),
        4 => [Gear::from_bits(0), Gear::from_bits(0xFF), dice.gear()][dice.below(3)],
        // Even odds would seldom give the lowest and highest answers.
        5..8 => (0..8).fold(pair[0], |gear, tooth| gear.with_tooth(tooth, dice.below(8) < bias)),
        _ => dice.gear(),
    };
    if kind == 0 { locked_train(pair[0], 0, length) } else { (0..length).map(gear).collect() }
}

fn moves(dice: &mut Dice, length: usize, count: usize) -> Vec<Move> {
    let (kind, mut last, there) = (dice.below(8), dice.move_on(length), dice.below(count));
    let next = |done| {
        match kind {
            // One gear goes one way throughout, or there and back.
            1 if done == there => last.direction = last.direction.reversed(),
            0 | 1 => {}
            2 if dice.below(3) > 0 => {}
            _ => last = dice.move_on(length),
        }
        last
    };
    (0..count).map(next).collect()
}
