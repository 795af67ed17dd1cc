//! The inputs that a candidate is screened on. They are in the order of the stages, so a candidate
//! that fails later has more of the puzzle right.

use crate::cases::suite;
use crate::check::judge::{Stage, probes};
use crate::problem::{Case, Input, Problem};

/// Larger inputs are left to the confirmation.
const MOST_TURNS: usize = 500;

pub fn screening_inputs(problem: Problem) -> Vec<(Stage, Input)> {
    let mut screening = Vec::new();
    let mut add = |stage, cases: Vec<Case>| {
        screening.extend(cases.into_iter().map(|case| (stage, probes::input(problem, case))));
    };
    add(Stage::Scoring, [0, 0b1011, 0b0001, 0b0010, 0b1000, 0b0100].map(probes::with_tops).into());
    add(Stage::Scoring, (0..4).map(probes::still_tooth).collect());
    add(Stage::Turning, probes::single_turns());
    add(Stage::Turning, probes::carried_teeth());
    for (_, input) in suite(problem) {
        let stage = match input.cases() {
            [case] if case.moves.len() == 1 => Stage::Spreading,
            [_] => Stage::BetweenMoves,
            _ => Stage::BetweenCases,
        };
        if input.most_turns() <= MOST_TURNS {
            screening.push((stage, input));
        }
    }
    screening.sort_by_key(|&(stage, _)| stage);
    screening
}
