//! Which stage is blamed.

use super::{Printer, judge_with, scored_by, with_slip};
use crate::check::diagnose::{Mistake, Model};
use crate::check::judge::Stage;
use crate::check::judge::Verdict;
use crate::model::{Direction, Gear, Move, Train};
use crate::problem::{Case, Input, Problem};

#[test]
fn each_mistakes_stage_is_the_one_that_the_probes_would_blame() {
    for &mistake in Mistake::ALL {
        let judgement = judge_with(Problem::Boj14891, 1, move |input| mistake.output(input));
        assert_eq!(judgement.stage, Some(mistake.stage()), "{mistake:?}");
    }
}

#[test]
fn scoring_another_tooth_is_blamed_on_scoring_and_not_on_the_turns() {
    for problem in Problem::ALL {
        let next_tooth = scored_by(move |_, gears| {
            gears.iter().map(|gear| gear.turned(Direction::CounterClockwise)).collect()
        });
        let judgement = judge_with(problem, 1, next_tooth);
        assert_eq!(judgement.stage, Some(Stage::Scoring));
    }
}

#[test]
fn a_program_that_turns_still_gears_is_not_told_that_its_scoring_is_wrong() {
    let program = with_slip(move |_, _, turns| {
        for turn in turns {
            *turn = if *turn == Some(Direction::Clockwise) {
                None
            } else {
                Some(Direction::CounterClockwise)
            };
        }
    });
    let judgement = judge_with(Problem::Boj14891, 1, program);
    assert_eq!(judgement.stage, Some(Stage::Turning));
}

#[test]
fn of_two_mistakes_neither_is_named_by_scores_and_the_earlier_stage_is_blamed() {
    use Mistake::{EqualPolesTurn, SameDirection, WeightsLinear};
    let table = [
        ([EqualPolesTurn, WeightsLinear], Stage::Scoring),
        ([SameDirection, EqualPolesTurn], Stage::Spreading),
    ];
    for (mistakes, stage) in table {
        let program = move |input: &Input| {
            input.output_by(|case| Model::of(&mistakes).answer(input.problem(), case))
        };
        let judgement = judge_with(Problem::Boj14891, 1, program);
        assert_eq!((judgement.stage, judgement.named()), (Some(stage), vec![]));
    }
}

/// A program that keeps the index of each top tooth. `contact` gives the tooth that it compares,
/// from that index and the contact's place.
fn with_pointers(contact: impl Fn(usize, usize) -> usize + Send + Sync + 'static) -> impl Printer {
    move |input| {
        input.output_by(|case| {
            let mut tops = vec![0; case.gears.len()];
            for &driven in &case.moves {
                let as_compared = |(gear, &top): (&Gear, &usize)| {
                    let pole = |side| gear.is_south(contact(top, side));
                    let left = Gear::from_bits(0).with_tooth(Gear::LEFT, pole(Gear::LEFT));
                    left.with_tooth(Gear::RIGHT, pole(Gear::RIGHT))
                };
                let compared: Vec<Gear> = case.gears.iter().zip(&tops).map(as_compared).collect();
                for index in Train::new(compared).apply(driven).unwrap() {
                    let is_clockwise = driven.direction_at(index) == Direction::Clockwise;
                    tops[index] = (tops[index] + if is_clockwise { 7 } else { 1 }) % 8;
                }
            }
            let as_scored = |(gear, top): (&Gear, usize)| gear.with_tooth(0, gear.is_south(top));
            input.problem().score(&case.gears.iter().zip(tops).map(as_scored).collect::<Vec<_>>())
        })
    }
}

#[test]
fn a_wrong_tooth_compared_only_after_a_turn_takes_several_moves() {
    let slips: [fn(usize, usize) -> usize; 3] =
        [|top, side| (top + side) % 7, |top, side| (top + side) % 9, |top, side| 8 + side - top];
    for problem in Problem::ALL {
        let right = judge_with(problem, 1, with_pointers(|top, side| top + side));
        assert_eq!(right.verdict, Verdict::Accepted);
        for slip in slips {
            let judgement = judge_with(problem, 1, with_pointers(slip));
            assert_eq!(judgement.stage, Some(Stage::BetweenMoves), "{problem}");
        }
    }
}

#[test]
fn driving_the_gear_before_the_right_one_is_blamed_on_turning() {
    let program = scored_by(move |case, _| {
        let before = |driven: &Move| Move::new((driven.index + 3) % 4, driven.direction);
        let moves: Vec<Move> = case.moves.iter().map(before).collect();
        Case::new(case.gears.as_slice(), moves).gears_after(case.moves.len())
    });
    assert_eq!(judge_with(Problem::Boj14891, 1, program).stage, Some(Stage::Turning));
}
