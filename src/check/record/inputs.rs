//! The inputs that a recorded copy is run on.

use crate::cases::{Dice, locked_train};
use crate::check::judge::probes::input;
use crate::model::Direction::{Clockwise, CounterClockwise};
use crate::model::{Gear, Move, Train};
use crate::problem::{Case, Input, Problem};

const UNMISTAKABLE: [u8; 4] = [0b1011_0000, 0b1000_1100, 0b1110_0100, 0b1001_0111];
/// The index of the gear that their move drives.
pub const DRIVEN: usize = 2;
/// The place in [`of_every_kind`] of an input that drives that gear alone, the other way.
pub const DRIVEN_BACK: usize = 4 + DRIVEN;

/// Gears that cannot be taken for one another, turned or reversed, and a move that turns only one.
/// Each starts with 1, so that it survives being read as a number.
pub fn unmistakable(problem: Problem) -> Input {
    input(problem, Case::new(UNMISTAKABLE.map(Gear::from_bits), [Move::new(DRIVEN, Clockwise)]))
}

/// The same with every pole, and the direction, reversed.
pub fn with_leading_zeros(problem: Problem) -> Input {
    let gears = UNMISTAKABLE.map(|bits| Gear::from_bits(!bits));
    input(problem, Case::new(gears, [Move::new(DRIVEN, CounterClockwise)]))
}

/// What only this problem has: a gear's number of two digits and more gears that turn, or a second case.
pub fn beyond_four_gears(problem: Problem) -> Vec<Input> {
    let case = |bits, length, index| {
        Case::new(locked_train(Gear::from_bits(bits), 0, length), [Move::new(index, Clockwise)])
    };
    // No two are alike, and all have north at both contacts.
    let gears = [0x80, 0x81, 0x84, 0x85, 0x8C, 0x8D, 0x90, 0x91, 0x94, 0x95, 0x9C];
    let eleventh = Case::new(gears.map(Gear::from_bits), [Move::new(10, Clockwise)]);
    let inputs = match problem {
        Problem::Boj14891 => vec![],
        Problem::Boj15662 => vec![vec![eleventh], vec![case(0b1000_1101, 7, 2)]],
        Problem::Swea4013 => vec![vec![case(0b1000_1101, 4, 2), case(0b1011_0000, 4, 1)]],
    };
    inputs.into_iter().map(|cases| Input::of_sound(problem, cases)).collect()
}

/// Each gear driven with each set of contacts, then moves that pull no gear, and then any moves.
/// No gear looks the same in two positions.
pub fn of_every_kind(problem: Problem) -> Vec<Input> {
    let mut dice = Dice::new(0, 1);
    let mut gears_such_that = |is_wanted: &dyn Fn(&[Gear]) -> bool| loop {
        let gears = [(); 4].map(|()| dice.gear());
        if gears.iter().all(|gear| gear.bits() != gear.bits().rotate_left(4)) && is_wanted(&gears) {
            break gears;
        }
    };
    let mut cases = Vec::new();
    for contacts in 0..8_usize {
        for index in 0..4 {
            let grips = [0, 1, 2].map(|left| contacts & (1 << left) != 0);
            let gears = gears_such_that(&|gears| {
                gears.windows(2).map(|pair| pair[0].grips(pair[1])).eq(grips)
            });
            let way = [Clockwise, CounterClockwise][(contacts.count_ones() as usize + index) % 2];
            cases.push(Case::new(gears, [Move::new(index, way)]));
        }
    }
    let solo =
        [Clockwise, Clockwise, Clockwise, CounterClockwise, Clockwise].map(|way| Move::new(1, way));
    let pulls_none = |gears: &[Gear]| {
        let mut train = Train::new(gears);
        solo.iter().all(|&driven| train.apply(driven).is_ok_and(|turned| turned.len() == 1))
    };
    cases.push(Case::new(gears_such_that(&pulls_none), solo));
    let gears = gears_such_that(&|_| true);
    cases.push(Case::new(gears, [(); 20].map(|()| dice.move_on(4))));
    cases.into_iter().map(|case| input(problem, case)).collect()
}
