//! Inputs on which the later stages cannot change the answer. All are legal.
//!
//! A gear whose teeth 7, 0 and 1 are alike shows the same top whether or not it turns once. A
//! blank gear shows the same top whatever happens to it.

use super::Stage;
use crate::cases::suite;
use crate::model::Direction::{self, Clockwise, CounterClockwise};
use crate::model::{Gear, Move};
use crate::problem::{Case, Input, Problem};

const BLANK: Gear = Gear::from_bits(0);
/// South on top, even after one step either way, and north at both contacts.
const STEADY_SOUTH: Gear = Gear::from_bits(0b1100_0001);
const WAYS: [Direction; 2] = [Clockwise, CounterClockwise];
/// Larger inputs are no probes.
const MOST_TURNS: usize = 500;

/// A later stage's fault can upset any one input, but not all of a probe's, or not its controls too.
pub struct Probe {
    pub stage: Stage,
    /// The stage is wrong if all of these fail,
    pub inputs: Vec<Input>,
    /// and one of these passes, if there are any.
    pub controls: Vec<Input>,
}

/// In the order that they are tried. The first is failed only by giving no answer at all.
pub fn all(problem: Problem) -> Vec<Probe> {
    let mut probes = Vec::new();
    let mut add = |stage, cases: Vec<Case>, controls: Vec<Case>| {
        let [inputs, controls] = [cases, controls]
            .map(|cases| cases.into_iter().map(|case| input(problem, case)).collect());
        probes.push(Probe { stage, inputs, controls });
    };
    add(Stage::InputOutput, each_move().map(|driven| steady(0, driven)).collect(), vec![]);
    // With four south tops, every move would drive one of them.
    for tops in [0, 1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14] {
        add(Stage::Scoring, each_move().map(|driven| steady(tops, driven)).collect(), vec![]);
    }
    for index in 0..4 {
        add(Stage::Scoring, ways_to_the_top(index), vec![]);
    }
    for way in WAYS {
        let each_gear = (0..4).flat_map(|index| among_neighbours(Move::new(index, way), way));
        add(Stage::Turning, each_gear.collect(), vec![]);
    }
    for way in WAYS {
        let leaving = |index| lone_tooth(index, Gear::TOP, [Move::new(index, way)]);
        add(Stage::Turning, (0..4).map(leaving).collect(), vec![]);
    }
    // A move that crashes even on blank gears has gone wrong in looking at the neighbours.
    for driven in each_move() {
        for from in WAYS {
            add(Stage::Turning, among_neighbours(driven, from).into(), vec![steady(0, driven)]);
        }
    }
    for single in of_suite(problem).into_iter().filter(|input| input.move_count() == 1) {
        add(Stage::Spreading, single.cases().into(), vec![]);
    }
    // If every second move goes wrong, the fault is in what the first leaves behind.
    for case in carried_teeth() {
        add(Stage::Turning, vec![case], carried_teeth()[..4].into());
    }
    probes
}

/// A few inputs for each stage, on which to mark the candidates for a repair.
pub fn table(problem: Problem) -> Vec<(Stage, Input)> {
    let mut table = Vec::from(easy_inputs(problem).map(|input| (Stage::InputOutput, input)));
    let mut add = |stage, case| table.push((stage, input(problem, case)));
    for index in 0..4 {
        add(Stage::Scoring, with_tops(1 << index));
        add(Stage::Scoring, ways_to_the_top(index).remove(0));
    }
    let arrivals = each_move().map(|driven| among_neighbours(driven, driven.direction));
    let departures =
        each_move().take(2).map(|driven| lone_tooth(driven.index, Gear::TOP, [driven]));
    for case in arrivals.map(|[alone, _]| alone).chain(departures).chain(carried_teeth()) {
        add(Stage::Turning, case);
    }
    table.extend(of_suite(problem).into_iter().map(|input| (Stage::last_tried_by(&input), input)));
    table
}

fn of_suite(problem: Problem) -> Vec<Input> {
    let inputs = suite(problem).into_iter().map(|(_, input)| input);
    inputs.filter(|input| input.most_turns() <= MOST_TURNS).collect()
}

/// Inputs that almost any attempt at a problem gets right, each with another answer.
pub fn easy_inputs(problem: Problem) -> [Input; 3] {
    [0b1011, 0, 0b0010].map(|tops| input(problem, with_tops(tops)))
}

/// For the scoring of what only this problem has: more gears, or a second case.
pub fn steady_and_larger(problem: Problem) -> Option<Input> {
    let cases = match problem {
        Problem::Boj14891 => return None,
        Problem::Boj15662 => vec![Case::new([STEADY_SOUTH; 7], [Move::new(2, Clockwise)])],
        Problem::Swea4013 => vec![with_tops(0b1011), with_tops(0b0010)],
    };
    Some(Input::of_sound(problem, cases))
}

/// Every move on four gears. Those of the middle gears come first, since they touch no end.
pub fn each_move() -> impl Iterator<Item = Move> {
    [2, 1, 3, 0].into_iter().flat_map(|index| WAYS.map(|way| Move::new(index, way)))
}

pub fn input(problem: Problem, case: Case) -> Input {
    Input::of_sound(problem, [case])
}

/// Four gears whose tops are these bits, the first gear's in bit 0, and stay so.
fn steady(tops: u8, driven: Move) -> Case {
    let gear = |index: u8| if tops & (1 << index) == 0 { BLANK } else { STEADY_SOUTH };
    Case::new([0, 1, 2, 3].map(gear), [driven])
}

/// The same with the move that is likeliest to be carried out.
pub fn with_tops(tops: u8) -> Case {
    steady(tops, Move::new(2, Clockwise))
}

/// One south tooth among blank gears.
fn lone_tooth(index: usize, tooth: usize, moves: impl Into<Vec<Move>>) -> Case {
    let mut gears = [BLANK; 4];
    gears[index] = BLANK.with_tooth(tooth, true);
    Case::new(gears, moves)
}

/// A program that scores the top tooth passes one of these, even if it turns gears that should stay.
fn ways_to_the_top(index: usize) -> Vec<Case> {
    let far_end = Move::new(if index < 2 { 3 } else { 0 }, Clockwise);
    let mut moves = vec![vec![far_end], vec![far_end; 8]];
    moves.extend(
        (0..4).filter(|&other| other != index).map(|other| vec![Move::new(other, Clockwise)]),
    );
    let still = moves.into_iter().map(|moves| lone_tooth(index, Gear::TOP, moves));
    still
        .chain(WAYS.into_iter().flat_map(|way| among_neighbours(Move::new(index, way), way)))
        .collect()
}

/// The driven gear has the one tooth that a turn `from` that way brings to the top. Its neighbours
/// have like poles, and then unlike ones.
fn among_neighbours(driven: Move, from: Direction) -> [Case; 2] {
    let alone = lone_tooth(driven.index, if from == Clockwise { 7 } else { 1 }, [driven]);
    let mut gripped = alone.clone();
    for (index, gear) in gripped.gears.iter_mut().enumerate() {
        if index.abs_diff(driven.index) == 1 {
            *gear =
                BLANK.with_tooth(if index < driven.index { Gear::RIGHT } else { Gear::LEFT }, true);
        }
    }
    [alone, gripped]
}

/// A tooth is carried to the top through every step of a turn, both ways; the four shortest
/// come first. It keeps to the free side of an end gear, so that it meets no contact.
fn carried_teeth() -> Vec<Case> {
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
