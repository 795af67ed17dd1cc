//! Inputs on which the later stages cannot change the answer. All are legal.
//!
//! A gear whose teeth 7, 0 and 1 are alike shows the same top whether or not it turns once. A
//! blank gear shows the same top whatever happens to it.

use super::Stage;
use crate::cases::{Dice, suite, with_top_teeth};
use crate::model::Direction::{self, Clockwise, CounterClockwise};
use crate::model::{Gear, Move, Train};
use crate::problem::{Case, Input, Problem};

pub const BLANK: Gear = Gear::from_bits(0);
/// South on top, even after one step either way, and north at both contacts.
const STEADY_SOUTH: Gear = Gear::from_bits(0b1100_0001);

/// Larger inputs are no probes.
const MOST_TURNS: usize = 500;
/// The tops of [`easy_inputs`].
pub const EASY_TOPS: [u8; 3] = [0b1011, 0, 0b0010];

/// Every probe, in the order of the stages.
pub fn table(problem: Problem) -> Vec<(Stage, Input)> {
    let mut table = Vec::new();
    for stage in Stage::ALL {
        table.extend(of_stage(problem, stage).into_iter().map(|input| (stage, input)));
    }
    table
}

/// The inputs that try one stage, given that those before it are right.
pub fn of_stage(problem: Problem, stage: Stage) -> Vec<Input> {
    let from_suite = |is_wanted: fn(&[Case]) -> bool| {
        let inputs = suite(problem).into_iter().map(|(_, input)| input);
        inputs
            .filter(|input| input.most_turns() <= MOST_TURNS && is_wanted(input.cases()))
            .collect()
    };
    let cases: Vec<Case> = match stage {
        Stage::InputOutput => return easy_inputs(problem).into(),
        Stage::Scoring => [0b0001, 0b1000, 0b0100]
            .map(with_tops)
            .into_iter()
            .chain((0..4).map(still_tooth))
            .collect(),
        Stage::Turning => [single_turns(), carried_teeth()].concat(),
        Stage::Spreading => {
            return from_suite(|cases| matches!(cases, [case] if case.moves.len() == 1));
        }
        Stage::BetweenMoves => {
            return from_suite(|cases| matches!(cases, [case] if case.moves.len() > 1));
        }
        Stage::BetweenCases => return from_suite(|cases| cases.len() > 1),
    };
    cases.into_iter().map(|case| input(problem, case)).collect()
}

/// Inputs that almost any attempt at a problem gets right, each with another answer.
pub fn easy_inputs(problem: Problem) -> [Input; 3] {
    EASY_TOPS.map(|bits| input(problem, with_tops(bits)))
}

/// Gears that cannot be taken for one another, turned or reversed, and a move that turns only one.
/// Each starts with 1, so that it survives being read as a number.
pub fn plain_to_see(problem: Problem) -> Input {
    let gears = [0b1011_0000, 0b1000_1100, 0b1110_0100, 0b1001_0111].map(Gear::from_bits);
    input(problem, Case::new(gears, [Move::new(2, Clockwise)]))
}

/// Each gear driven with each set of contacts, then moves that pull no gear, and then any moves.
/// No gear looks the same in two positions.
pub fn to_watch(problem: Problem) -> Vec<Input> {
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

/// One of a case's moves by itself, on teeth whose tops end up south only if it is made rightly.
pub fn alone(case: &Case, done: usize) -> Case {
    let (gears, driven) = (case.gears_after(done), case.moves[done]);
    let turned = Train::new(gears.as_slice()).apply(driven).expect("a gear of the train");
    let telling = |(index, &gear)| {
        let right_turn = turned.contains(&index).then(|| driven.direction_at(index));
        with_top_teeth(gear, |turn| turn == right_turn)
    };
    Case::new(gears.iter().enumerate().map(telling).collect::<Vec<_>>(), [driven])
}

/// Every move on four gears. Those of the middle gears come first, since they touch no end.
pub fn each_move() -> impl Iterator<Item = Move> {
    let both_ways = |index| [Clockwise, CounterClockwise].map(|way| Move::new(index, way));
    [2, 1, 3, 0].into_iter().flat_map(both_ways)
}

pub fn input(problem: Problem, case: Case) -> Input {
    Input::of_sound(problem, [case])
}

/// A train with these tops, which the move leaves as they are.
pub fn steady(tops: impl IntoIterator<Item = bool>, driven: Move) -> Case {
    let gear = |is_south| if is_south { STEADY_SOUTH } else { BLANK };
    Case::new(tops.into_iter().map(gear).collect::<Vec<_>>(), [driven])
}

/// Four such gears, whose tops are these bits, and the move that is likeliest to be carried out.
pub fn with_tops(bits: u8) -> Case {
    steady(tops(bits), each_move().next().expect("a move"))
}

/// Four tops, the first gear's in bit 0.
fn tops(bits: u8) -> [bool; 4] {
    [0, 1, 2, 3].map(|index| bits & (1 << index) != 0)
}

/// All 16 ways for four tops to be, plainest first.
pub fn all_tops() -> Vec<[bool; 4]> {
    let mut all: Vec<u8> = (0..16).collect();
    all.sort_by_key(|bits| bits.count_ones());
    all.into_iter().map(tops).collect()
}

/// One south tooth among blank gears.
pub fn lone_tooth(index: usize, tooth: usize, moves: impl Into<Vec<Move>>) -> Case {
    let mut gears = [BLANK; 4];
    gears[index] = BLANK.with_tooth(tooth, true);
    Case::new(gears, moves)
}

/// A south tooth on top of a gear that the move does not reach.
pub fn still_tooth(index: usize) -> Case {
    let far_end = if index < 2 { 3 } else { 0 };
    lone_tooth(index, Gear::TOP, [Move::new(far_end, Clockwise)])
}

/// A program that scores the top tooth passes one of these, even if it turns gears that should
/// stay still: the same with a whole revolution, the tooth brought to the top from either side,
/// and the same with each other gear driven.
pub fn other_ways_to_the_top(index: usize) -> Vec<Case> {
    let mut revolution = still_tooth(index);
    revolution.moves = revolution.moves.repeat(8);
    let mut cases = vec![revolution];
    cases.extend([Clockwise, CounterClockwise].map(|way| arrives(Move::new(index, way))));
    for other in (0..4).filter(|&other| other != index) {
        cases.push(lone_tooth(index, Gear::TOP, [Move::new(other, Clockwise)]));
    }
    cases
}

/// Each gear brings a tooth to the top each way, and then a tooth leaves the top each way.
pub fn single_turns() -> Vec<Case> {
    let mut moves: Vec<Move> = each_move().collect();
    moves.sort_by_key(|driven| driven.index);
    let leaves = each_move().take(2).map(|driven| lone_tooth(driven.index, Gear::TOP, [driven]));
    moves.into_iter().map(arrives).chain(leaves).collect()
}

fn arrives(driven: Move) -> Case {
    let tooth = if driven.direction == Clockwise { 7 } else { 1 };
    lone_tooth(driven.index, tooth, [driven])
}

/// A tooth is carried to the top through every step of a turn, both ways; the four shortest
/// come first. It keeps to the free side of an end gear, so that it meets no contact.
pub fn carried_teeth() -> Vec<Case> {
    let carry = |index, tooth, legs: &[(Direction, usize)]| {
        let moves = legs.iter().flat_map(|&(way, steps)| vec![Move::new(index, way); steps]);
        lone_tooth(index, tooth, moves.collect::<Vec<_>>())
    };
    let mut cases = Vec::new();
    for (inward, outward) in [(2, 1), (5, 3)] {
        cases.push(carry(0, 8 - inward, &[(Clockwise, inward)]));
        cases.push(carry(3, inward, &[(CounterClockwise, inward)]));
        cases.push(carry(0, Gear::TOP, &[(CounterClockwise, outward), (Clockwise, outward)]));
        cases.push(carry(3, Gear::TOP, &[(Clockwise, outward), (CounterClockwise, outward)]));
    }
    cases
}

/// A gear goes one step and back, so often that a turn which loses teeth leaves none.
pub fn rocking() -> Vec<Case> {
    let rock = |way: Direction| [Move::new(3, way), Move::new(3, way.reversed())].repeat(10);
    [CounterClockwise, Clockwise].map(|way| lone_tooth(3, Gear::TOP, rock(way))).into()
}

/// An end gear brings a tooth to the top, while another leaves or reaches the place where it would
/// touch the other end, if the row were a ring.
pub fn on_the_free_side(index: usize) -> Vec<Case> {
    let free = if index == 0 { Gear::LEFT } else { Gear::RIGHT };
    let teeth = [
        (Clockwise, free),
        (CounterClockwise, free),
        (Clockwise, free - 1),
        (CounterClockwise, free + 1),
    ];
    let probe = |(way, tooth)| {
        let mut case = arrives(Move::new(index, way));
        case.gears[index] = case.gears[index].with_tooth(tooth, true);
        case
    };
    teeth.map(probe).into()
}

/// The same two moves on two trains whose contacts are all north, so that no gear is pulled.
pub struct Decoy {
    /// South only in the teeth that end on top, so it passes only if each gear ends in its place.
    pub control: Case,
    /// South in every tooth that the rule neither compares nor scores.
    pub bait: Case,
}

/// Each gear turns each way, and then each gear is driven.
pub fn decoys() -> Vec<Decoy> {
    let mut decoys = Vec::new();
    for first in each_move() {
        for index in 0..4 {
            let driven_next = |way| decoy([first, Move::new(index, way)]);
            decoys.extend(
                driven_next(first.direction).or_else(|| driven_next(first.direction.reversed())),
            );
        }
    }
    decoys
}

/// `None` if a tooth that has been in a contact ends on top.
fn decoy(moves: [Move; 2]) -> Option<Decoy> {
    let (mut control, mut bait) = (Vec::new(), Vec::new());
    for index in 0..4 {
        let top_after = |done: usize| {
            let own_moves = moves[..done].iter().filter(|driven| driven.index == index);
            let steps = own_moves.map(|driven| if driven.direction == Clockwise { 7 } else { 1 });
            steps.sum::<usize>()
        };
        let mut uncompared = Gear::from_bits(0xFF);
        for top in [top_after(0), top_after(1)] {
            if index > 0 {
                uncompared = uncompared.with_tooth(top + Gear::LEFT, false);
            }
            if index < 3 {
                uncompared = uncompared.with_tooth(top + Gear::RIGHT, false);
            }
        }
        let scored = top_after(2);
        if !uncompared.is_south(scored) {
            return None;
        }
        control.push(BLANK.with_tooth(scored, true));
        bait.push(uncompared.with_tooth(scored, false));
    }
    Some(Decoy { control: Case::new(control, moves), bait: Case::new(bait, moves) })
}

/// The driven gear of a one-move case among gears that are blank, but for the teeth that
/// touch it: like poles, or unlike ones if it `grips`. A short row is lengthened, since there a
/// look past one end can find the driven gear itself.
pub fn among_blanks(case: &Case, grips: bool) -> Case {
    let index = case.moves[0].index;
    let driven = case.gears[index];
    let mut gears = vec![BLANK; case.gears.len().max(4)];
    gears[index] = driven;
    if index > 0 {
        gears[index - 1] = BLANK.with_tooth(Gear::RIGHT, driven.is_south(Gear::LEFT) != grips);
    }
    if let Some(right) = gears.get_mut(index + 1) {
        *right = BLANK.with_tooth(Gear::LEFT, driven.is_south(Gear::RIGHT) != grips);
    }
    Case::new(gears, case.moves.as_slice())
}
