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
    // What is added goes last, so that earlier inputs keep their numbers and bytes.
    suite.locked_drifts();
    suite.equal_gears();
    if problem == Problem::Boj15662 {
        suite.short_trains();
        suite.other_counts();
    }
    suite.rarest_patterns();
    suite.inputs
}

/// Sets the three teeth that can be on top after one move, and keeps the contacts.
/// `south` is asked about each turn, or none, and says which pole that turn should show.
pub fn with_top_teeth(gear: Gear, mut south: impl FnMut(Option<Direction>) -> bool) -> Gear {
    let teeth = [(Some(Clockwise), 7), (None, 0), (Some(CounterClockwise), 1)];
    teeth.into_iter().fold(gear, |gear, (turn, tooth)| gear.with_tooth(tooth, south(turn)))
}

/// A train in which every move turns every gear, with `gear` at `index`.
pub fn locked_train(gear: Gear, index: usize, length: usize) -> Vec<Gear> {
    // Neighbours turn opposite ways, so a mirror image with the other poles never slips.
    let mirrored = Gear::from_bits(!gear.bits().reverse_bits().rotate_right(1));
    (0..length).map(|place| [gear, mirrored][(place + index) % 2]).collect()
}

pub const DIRECTIONS: [(&str, Direction); 2] = [("cw", Clockwise), ("ccw", CounterClockwise)];

/// Gears, and the seed of their moves. Each row is the best that a random search found at showing
/// the slips of `no_slip_tied_to_one_pattern_passes` that the cases before it miss.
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

    /// The bits of `contacts`, from the highest, say which grip. A gear that turns rightly shows
    /// its bit of `tops`, and otherwise the other pole, so any wrong turn changes the score.
    fn one_move(&mut self, length: usize, driven: Move, contacts: usize, tops: usize) -> Case {
        let grips = |left: usize| (contacts >> (length - 2 - left)) & 1 == 1;
        let mut gears: Vec<Gear> = (0..length).map(|_| self.dice.gear()).collect();
        for left in 0..length - 1 {
            let south = gears[left].is_south(Gear::RIGHT) != grips(left);
            gears[left + 1] = gears[left + 1].with_tooth(Gear::LEFT, south);
        }
        for (place, gear) in gears.iter_mut().enumerate() {
            let reached = (place.min(driven.index)..place.max(driven.index)).all(grips);
            let right_turn = reached.then(|| driven.direction_at(place));
            *gear =
                with_top_teeth(*gear, |turn| (turn == right_turn) == ((tops >> place) & 1 == 1));
        }
        Case::new(gears, [driven])
    }

    /// One move for each driven gear, direction and set of contacts, with every score among them.
    fn every_branch(&mut self) {
        for number in 0..64 {
            // Busy contacts first, since most mistakes need the turn to spread.
            let (contacts, index) = (7 - number / 8, number % 4);
            let (way, direction) = DIRECTIONS[(number / 4 + number) % 2];
            // Where gears are only counted, two wrong turns must not cancel.
            let tops = if self.problem == Problem::Boj15662 {
                number % 2 * 15
            } else {
                (number * 7 + 6) % 16
            };
            let case = self.one_move(4, Move::new(index, direction), contacts, tops);
            self.add(&format!("one-move-gear-{}-{way}-contacts-{contacts:03b}", index + 1), [case]);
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

    /// Such a gear looks the same when turned, but still turns its neighbour. In boj-14891, a
    /// rare pattern shows that.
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

    /// Each gear goes far each way, driven and pulled, and then also back.
    fn locked_drifts(&mut self) {
        let most = self.most(Item::Moves);
        // An unmasked shift takes a south tooth out to the sign bit, which on the way back makes
        // every tooth south. With alternating teeth, the neighbours that then stop cannot cancel it.
        let north_on_top = if self.problem == Problem::Boj15662 { 0b0101_0101 } else { 0x7F };
        for index in 0..4 {
            for ((way, out), further) in DIRECTIONS.into_iter().zip([4, 3]) {
                let mut legs = vec![(most * 2 / 5, most * 2 / 5 + further, north_on_top)];
                // Gears 1 and 2 are driven that far in `drifts`, and pulled here.
                legs.extend((index >= 2).then_some((most, 0, 0b1000_0000)));
                for (there, back, last) in legs {
                    let mut moves = vec![Move::new(index, out); there];
                    moves.resize(there + back, Move::new(index, out.reversed()));
                    let undo = |gear: Gear, by: &Move| gear.turned(by.direction.reversed());
                    let first = moves.iter().fold(Gear::from_bits(last), undo);
                    let name = format!("locked-drift-gear-{}-{way}-{there}-back-{back}", index + 1);
                    self.add(&name, [Case::new(locked_train(first, index, 4), moves)]);
                }
            }
        }
    }

    /// For a program that tells gears apart by their teeth. All turn, which changes every top.
    fn equal_gears(&mut self) {
        for (end, bits, driven) in [
            ("left", 0b1010_0000, Move::new(0, Clockwise)),
            ("right", 0b0101_1111, Move::new(3, CounterClockwise)),
        ] {
            let case = Case::new([Gear::from_bits(bits); 4], [driven]);
            self.add(&format!("equal-gears-from-the-{end}"), [case]);
        }
    }

    /// Programs often have a branch of their own for each of these lengths.
    fn short_trains(&mut self) {
        for length in 1..=3 {
            for number in 0..length << length {
                let (index, contacts) = (number / 2 % length, number / 2 / length);
                let (way, direction) = DIRECTIONS[number % 2];
                let tops = (number + index + contacts) % 2 * 7;
                let case = self.one_move(length, Move::new(index, direction), contacts, tops);
                let name = format!("one-move-gear-{}-of-{length}-{way}", index + 1);
                self.add(&format!("{name}-contacts-{contacts:02b}"), [case]);
            }
            self.add_random(length, 2);
            self.add_random(length, 99);
        }
    }

    /// The small answers that no other input has.
    fn other_counts(&mut self) {
        for (count, length) in [(2, 3), (5, 6), (7, 7), (8, 9), (9, 11), (10, 10)] {
            let driven = self.dice.move_on(length);
            let case = self.one_move(length, driven, usize::MAX, (1 << count) - 1);
            self.add(&format!("count-{count}-of-{length}"), [case]);
        }
    }

    /// A search found these seeds, which show the slips of one pattern that all else misses.
    fn rarest_patterns(&mut self) {
        let seeds: &[u64] = match self.problem {
            Problem::Boj14891 => &[28_121, 24_144, 1087],
            Problem::Boj15662 => &[275_571, 114_106],
            Problem::Swea4013 => &[3099],
        };
        let moves = self.most(Item::Moves) as u64;
        for &seed in seeds {
            let case = Seeded { seed, shape: Shape::Random, gears: 4, moves }.case();
            self.add("rare-patterns", [case]);
        }
    }
}
