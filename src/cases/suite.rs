//! The cases that `check` runs and `gen` exports: small ones first, so a failure starts small.

use super::{Dice, Seeded, Shape};
use crate::model::Direction::{self, Clockwise, CounterClockwise};
use crate::model::{Gear, Move};
use crate::problem::{Case, Input, Item, Problem};

/// Each input has a name that says what it is for, and all are within the judge's limits.
pub fn suite(problem: Problem) -> Vec<(String, Input)> {
    let mut suite = Suite { problem, dice: Dice::new(0, 0), inputs: Vec::new() };
    suite.every_branch();
    suite.short_runs();
    suite.drifts();
    suite.longest_runs();
    match problem {
        Problem::Boj14891 => {}
        Problem::Boj15662 => suite.other_lengths(),
        Problem::Swea4013 => suite.many_cases(),
    }
    suite.rare_patterns();
    if problem != Problem::Boj14891 {
        suite.one_pole_gears();
    }
    suite.inputs
}

/// Sets the three teeth that can be on top after one move, and keeps the contacts.
/// `south` is asked about each turn, or none, and says which pole that turn should show.
pub fn with_top_teeth(gear: Gear, mut south: impl FnMut(Option<Direction>) -> bool) -> Gear {
    let teeth = [(Some(Clockwise), 7), (None, 0), (Some(CounterClockwise), 1)];
    teeth.into_iter().fold(gear, |gear, (turn, tooth)| gear.with_tooth(tooth, south(turn)))
}

const DIRECTIONS: [(&str, Direction); 2] = [("cw", Clockwise), ("ccw", CounterClockwise)];

/// Gears, and the seed of their moves. Each row is the best that a random search found at showing
/// the slips of `few_slips_tied_to_one_pattern_pass` that the cases before it miss.
const RARE_PATTERNS: [([u8; 4], u64); 5] = [
    ([0b0101_1001, 0b1010_0111, 0b0100_0010, 0b0110_1011], 499),
    ([0b0110_1100, 0b0110_1001, 0b1010_0110, 0b0010_0101], 90),
    ([0b0000_0000, 0b1000_1000, 0b1101_1111, 0b1111_1111], 895),
    ([0b0010_1010, 0b1100_1100, 0b1111_1001, 0b1100_0111], 56),
    ([0b0100_0110, 0b0001_0111, 0b1100_0001, 0b1101_1100], 894),
];

struct Suite {
    problem: Problem,
    dice: Dice,
    inputs: Vec<(String, Input)>,
}

impl Suite {
    fn add(&mut self, name: &str, cases: impl Into<Vec<Case>>) {
        let input = Input::of_sound(self.problem, cases);
        self.inputs.push((format!("{:03}-{name}", self.inputs.len() + 1), input));
    }

    fn most(&self, item: Item) -> usize {
        *self.problem.judge_limit(item).end() as usize
    }

    fn seeded(&mut self, shape: Shape, gears: usize, moves: usize) -> Case {
        Seeded { seed: self.dice.word(), shape, gears, moves: moves as u64 }.case()
    }

    fn add_random(&mut self, gears: usize, moves: usize) {
        let case = self.seeded(Shape::Random, gears, moves);
        self.add(&format!("random-{gears}-gears-{moves}-moves"), [case]);
    }

    /// One move for each driven gear, direction and set of contacts. A gear shows one pole if it
    /// turns rightly and the other pole if not, so any wrong turn changes the score.
    fn every_branch(&mut self) {
        for number in 0..64 {
            // Busy contacts first, since most mistakes need the turn to spread.
            let (contacts, index) = (7 - number / 8, number % 4);
            let (way, direction) = DIRECTIONS[(number / 4 + number) % 2];
            let driven = Move::new(index, direction);
            let grips = |left: usize| (contacts >> (2 - left)) & 1 == 1;
            let mut gears = [(); 4].map(|()| self.dice.gear());
            for left in 0..3 {
                let south = gears[left].is_south(Gear::RIGHT) != grips(left);
                gears[left + 1] = gears[left + 1].with_tooth(Gear::LEFT, south);
            }
            // Where gears are only counted, two wrong turns must not cancel.
            let tops = if self.problem == Problem::Boj15662 {
                number % 2 * 15
            } else {
                (number * 7 + 6) % 16
            };
            for (place, gear) in gears.iter_mut().enumerate() {
                let reached = (place.min(index)..place.max(index)).all(grips);
                let right_turn = reached.then(|| driven.direction_at(place));
                *gear = with_top_teeth(*gear, |turn| {
                    (turn == right_turn) == ((tops >> place) & 1 == 1)
                });
            }
            let name = format!("one-move-gear-{}-{way}-contacts-{contacts:03b}", index + 1);
            self.add(&name, [Case::new(gears, [driven])]);
        }
    }

    /// For what one move leaves behind for the next.
    fn short_runs(&mut self) {
        for moves in [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 5, 8, 13] {
            self.add_random(4, moves);
        }
    }

    /// Random moves stay near the start; an index or a shift overflows only far from it.
    fn drifts(&mut self) {
        let most = self.most(Item::Moves);
        for (way, direction) in DIRECTIONS {
            for (index, there) in [most, most - 3, most * 2 / 5, most / 3].into_iter().enumerate() {
                let back = if index < 2 { 0 } else { most - there - index };
                let mut case = self.seeded(Shape::Random, 4, 0);
                case.moves.extend([Move::new(index, direction)].repeat(there));
                case.moves.extend([Move::new(index, direction.reversed())].repeat(back));
                self.add(&format!("drift-gear-{}-{way}-{there}-back-{back}", index + 1), [case]);
            }
        }
    }

    fn longest_runs(&mut self) {
        let (gears, moves) = (self.most(Item::Gears), self.most(Item::Moves));
        for _ in 0..7 {
            self.add_random(4, moves);
        }
        for (name, bits) in [("all-north-lowest-score", 0), ("all-south-highest-score", 0xFF)] {
            let mut case = self.seeded(Shape::Random, gears, moves);
            case.gears.fill(Gear::from_bits(bits));
            self.add(name, [case]);
        }
        let locked = self.seeded(Shape::Locked, 4, moves - 1);
        self.add("locked-4-gears", [locked]);
    }

    /// For a slip tied to one pattern of teeth.
    fn rare_patterns(&mut self) {
        let moves = self.most(Item::Moves).min(100) as u64;
        for (gears, seed) in RARE_PATTERNS {
            let moves = Seeded { seed, shape: Shape::Random, gears: 4, moves }.case().moves;
            self.add("rare-patterns", [Case::new(gears.map(Gear::from_bits), moves)]);
        }
    }

    /// Such a gear looks the same when turned, but still turns its neighbour. In boj-14891, which
    /// has no runs to spare, a rare pattern shows that.
    fn one_pole_gears(&mut self) {
        for (name, gears) in
            [("north", [0, 0b0100_0010, 0, 0]), ("south", [0xFF, 0b0100_0000, 0, 0])]
        {
            let case = Case::new(gears.map(Gear::from_bits), [Move::new(0, Clockwise)]);
            self.add(&format!("all-{name}-gear-driven"), [case]);
        }
    }

    fn other_lengths(&mut self) {
        let (gears, moves) = (self.most(Item::Gears), self.most(Item::Moves));
        for (gears, moves) in [(1, 1), (1, 11), (2, 9), (3, 9), (5, 5), (6, 9), (12, 30), (70, 200)]
        {
            self.add_random(gears, moves);
        }
        // Alike gears that all grip: when this fails, dropping any one gives the same input.
        for length in [9, gears] {
            for (end, index) in [("left", 0), ("right", length - 1)] {
                let chain = vec![Gear::from_bits(0b0110_0000); length];
                let case = Case::new(chain, [Move::new(index, Clockwise)]);
                self.add(&format!("chain-of-{length}-from-the-{end}"), [case]);
            }
        }
        for (name, shape) in
            [("random", Shape::Random), ("drift", Shape::Drift), ("locked", Shape::Locked)]
        {
            let case = self.seeded(shape, gears, moves);
            self.add(&format!("{name}-{gears}-gears-{moves}-moves"), [case]);
        }
        let mut uneven = self.seeded(Shape::Locked, gears - 1, moves - 1);
        uneven.moves[0].index = gears - 2;
        self.add("locked-odd-length", [uneven]);
    }

    /// For what one case leaves behind for the next.
    fn many_cases(&mut self) {
        let (cases, moves) = (self.most(Item::Cases), self.most(Item::Moves));
        for (count, longest) in [(2, 1), (2, 1), (2, 2), (3, 3), (10, moves), (cases, moves)] {
            let next = |_| {
                let moves = 1 + self.dice.below(longest);
                self.seeded(Shape::Random, 4, moves)
            };
            let cases: Vec<Case> = (0..count).map(next).collect();
            self.add(&format!("{count}-cases-of-up-to-{longest}-moves"), cases);
        }
        for (name, shape) in [("random", Shape::Random), ("drift", Shape::Drift)] {
            let all: Vec<Case> = (0..cases).map(|_| self.seeded(shape, 4, moves)).collect();
            self.add(&format!("{name}-{cases}-cases-of-{moves}-moves"), all);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_is_one_that_the_judge_could_send() {
        for problem in Problem::ALL {
            for (name, input) in suite(problem) {
                let read = Input::read_strict(input.to_string().as_bytes(), None);
                assert_eq!(read.unwrap(), input, "{name}");
            }
        }
    }

    #[test]
    fn every_limit_is_reached_at_both_ends() {
        for problem in Problem::ALL {
            let inputs: Vec<Input> = suite(problem).into_iter().map(|(_, input)| input).collect();
            let cases = || inputs.iter().flat_map(Input::cases);
            let span = |sizes: Vec<usize>| {
                *sizes.iter().min().unwrap() as u64..=*sizes.iter().max().unwrap() as u64
            };
            let limit = |item| problem.judge_limit(item);
            assert_eq!(span(inputs.iter().map(|i| i.cases().len()).collect()), limit(Item::Cases));
            assert_eq!(span(cases().map(|case| case.gears.len()).collect()), limit(Item::Gears));
            assert_eq!(span(cases().map(|case| case.moves.len()).collect()), limit(Item::Moves));
        }
    }

    /// Which turn is left out: is it of the driven gear, with what teeth, and which way?
    type Slip = Box<dyn Fn(bool, Gear, Direction) -> bool>;

    fn catches(problem: Problem, case: &Case, slip: &Slip) -> bool {
        let mut gears = case.gears.clone();
        for &driven in &case.moves {
            if slip(true, gears[driven.index], driven.direction) {
                continue;
            }
            let grips = |left: usize| gears[left].grips(gears[left + 1]);
            let first =
                (0..driven.index).rev().find(|&left| !grips(left)).map_or(0, |left| left + 1);
            let last = (driven.index..gears.len() - 1).find(|&left| !grips(left));
            for index in first..=last.unwrap_or(gears.len() - 1) {
                if !slip(false, gears[index], driven.direction_at(index)) {
                    gears[index] = gears[index].turned(driven.direction_at(index));
                }
            }
        }
        problem.score(&gears) != problem.score(&case.gears_after(case.moves.len()))
    }

    /// A move skipped for its driven gear's teeth; a gear with certain teeth not turned one way.
    fn pattern_slips() -> [Vec<Slip>; 2] {
        let (mut skipped, mut stuck): (Vec<Slip>, Vec<Slip>) = (Vec::new(), Vec::new());
        for pattern in (0..=255).map(Gear::from_bits) {
            skipped.push(Box::new(move |whole_move, gear, _| whole_move && gear == pattern));
            for (_, way) in
                DIRECTIONS.into_iter().filter(|&(_, way)| pattern.turned(way) != pattern)
            {
                stuck.push(Box::new(move |whole_move, gear, turn| {
                    !whole_move && (gear, turn) == (pattern, way)
                }));
            }
        }
        [skipped, stuck]
    }

    #[test]
    fn few_slips_tied_to_one_pattern_pass() {
        for problem in Problem::ALL {
            let suite = suite(problem);
            let is_caught = |slip: &Slip| {
                suite
                    .iter()
                    .flat_map(|(_, input)| input.cases())
                    .any(|case| catches(problem, case, slip))
            };
            let [skipped, stuck] = pattern_slips();
            assert!(is_caught(&skipped[0]) && is_caught(&skipped[255]));
            for slips in [skipped, stuck] {
                let passing = slips.iter().filter(|slip| !is_caught(slip)).count();
                println!("{problem}: {passing} of {} pass", slips.len());
                assert!(passing * 20 < slips.len());
            }
        }
    }
}
