//! Which mistakes are named, and which wrong turns are observed.

use super::{counterexample, judge_with, with_slip};
use crate::check::causes::{Mistake, Model, WrongTurn};
use crate::check::judge::Verdict;
use crate::model::{Direction, Move};
use crate::problem::{Case, Input, Problem};

#[test]
fn every_mistake_that_a_problem_allows_is_named_from_a_minimal_input() {
    use Mistake::{CountsGears, UnmaskedShift, WeightsLinear, WeightsReversed};
    for problem in Problem::ALL {
        for &mistake in Mistake::ALL {
            let judgement = judge_with(problem, 1, |input| mistake.output(input));
            if let (Problem::Boj15662, WeightsReversed | WeightsLinear | CountsGears)
            | (Problem::Swea4013, UnmaskedShift) = (problem, mistake)
            {
                assert_eq!(judgement.verdict, Verdict::Accepted);
                continue;
            }
            assert_eq!(judgement.mistakes, [mistake], "{problem}");
            assert!(judgement.diagnosis().is_minimal);
            let [case] = counterexample(&judgement).cases() else { panic!("more than one case") };
            assert!(
                case.moves.len() <= 2 || mistake == UnmaskedShift,
                "{problem} {mistake:?} {case:?}"
            );
            for dropped in (0..case.moves.len()).take_while(|_| case.moves.len() > 1) {
                let mut shorter = case.clone();
                shorter.moves.remove(dropped);
                let shorter = Input::new(problem, [shorter]).unwrap();
                assert_eq!(mistake.output(&shorter), shorter.output(), "{problem} {mistake:?}");
            }
        }
    }
}

#[test]
fn every_wrong_single_branch_is_caught_located_and_left_unnamed() {
    let ways = [Some(Direction::Clockwise), Some(Direction::CounterClockwise), None];
    let mut slips = 0;
    for code in 0..64 * 4 * 3 {
        let branch = Move::new(code % 4, ways[code / 4 % 2].unwrap());
        let contacts = [8, 16, 32].map(|bit| code & bit != 0);
        let (index, actual) = (code / 64 % 4, ways[code / 256]);
        let reached = (index.min(branch.index)..index.max(branch.index)).all(|left| contacts[left]);
        let expected = reached.then(|| branch.direction_at(index));
        if expected == actual {
            continue;
        }
        let program = with_slip(|gears, driven, turns| {
            if driven == branch && gears.windows(2).map(|pair| pair[0].grips(pair[1])).eq(contacts)
            {
                turns[index] = actual;
            }
        });
        let judgement = judge_with(Problem::Boj14891, 1, program);
        assert_eq!(
            (judgement.mistakes, judgement.observed),
            (vec![], vec![WrongTurn { index, expected, actual }])
        );
        slips += 1;
    }
    assert_eq!(slips, 512);
}

#[test]
fn a_mistake_made_only_some_of_the_time_is_not_named() {
    use Mistake::{
        ContactsSwapped, NeighboursTurnEarly, NoAlternation, PassesStillGear, SameDirection,
        SpreadsOneGear,
    };
    let conditions: [fn(Move, usize) -> bool; 4] = [
        |driven, index| index < driven.index,
        |driven, index| index > driven.index,
        |driven, _| driven.direction == Direction::Clockwise,
        |driven, _| driven.index != 1,
    ];
    for mistake in [
        NeighboursTurnEarly,
        SpreadsOneGear,
        PassesStillGear,
        SameDirection,
        NoAlternation,
        ContactsSwapped,
    ] {
        for applies in conditions {
            let program = with_slip(|gears, driven, turns| {
                let wrong =
                    Model::of(&[mistake]).frames(&Case::new(gears, [driven])).next().unwrap().turns;
                for index in (0..4).filter(|&index| applies(driven, index)) {
                    turns[index] = wrong[index];
                }
            });
            let judgement = judge_with(Problem::Boj14891, 1, program);
            assert_eq!(
                (judgement.verdict, judgement.mistakes),
                (Verdict::WrongAnswer, vec![]),
                "{mistake:?}"
            );
        }
    }
}

#[test]
fn a_slip_in_the_score_is_not_taken_for_a_wrong_turn() {
    let judgement = judge_with(Problem::Boj14891, 1, |input| {
        input.output_by(|case| {
            let mut gears = case.gears_after(case.moves.len());
            gears.swap(2, 3);
            input.problem().score(&gears)
        })
    });
    assert_eq!(
        (judgement.verdict, judgement.mistakes, judgement.observed),
        (Verdict::WrongAnswer, vec![], vec![])
    );
}

#[test]
fn every_mistake_has_its_section_in_both_manuals() {
    let manuals = [
        include_str!("../../../../docs/mistakes.md"),
        include_str!("../../../../docs/mistakes.ko.md"),
    ];
    for mistake in Mistake::ALL {
        let [english, korean] = manuals.map(|manual| {
            let section =
                manual.split_once(&format!("### {}\n", mistake.id())).expect("a section").1;
            section.split("\n##").next().unwrap()
        });
        for family in ["name", "mistake"] {
            let words =
                crate::messages::Lang::Ko.message(&format!("{family}-{}", mistake.id()), &[]);
            assert!(korean.contains(&words), "{words}");
        }
        for section in [english, korean] {
            let (words, block) = section.split_once("```text\n").expect("an example");
            let code: Vec<&str> = words.split('`').skip(1).step_by(2).collect();
            let [.., right, wrong] = code[..] else { panic!("no answers in {words}") };
            let (pasted, _) = block.split_once("```").unwrap();
            let input = Input::read(pasted.as_bytes(), None).unwrap();
            assert_eq!(input.to_string(), pasted, "it is laid out as the judge's are");
            assert_eq!(
                (input.output().trim(), mistake.output(&input).trim()),
                (right, wrong),
                "{mistake:?}"
            );
        }
    }
}
