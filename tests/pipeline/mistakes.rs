//! Which mistakes are named.

use super::{judge_with, with_slip};
use crate::check::diagnose::{Mistake, Model};
use crate::check::judge::Verdict;
use crate::model::{Direction, Move};
use crate::problem::{Case, Input, Problem};

#[test]
fn every_mistake_that_a_problem_allows_is_named_from_a_minimal_input() {
    use Mistake::{CountsGears, UnmaskedShift, WeightsLinear, WeightsReversed};
    for problem in Problem::ALL {
        for &mistake in Mistake::ALL {
            let judgement = judge_with(problem, 1, move |input| mistake.output(input));
            if let (Problem::Boj15662, WeightsReversed | WeightsLinear | CountsGears)
            | (Problem::Swea4013, UnmaskedShift) = (problem, mistake)
            {
                assert_eq!(judgement.verdict, Verdict::Accepted);
                continue;
            }
            assert_eq!(judgement.named(), [mistake], "{problem}");
            assert!(judgement.is_minimal());
            let [case] = judgement.shown_input().unwrap().cases() else {
                panic!("more than one case")
            };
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
            let program = with_slip(move |gears, driven, turns| {
                let wrong =
                    Model::of(&[mistake]).states(&Case::new(gears, [driven])).next().unwrap();
                for index in (0..4).filter(|&index| applies(driven, index)) {
                    let ways = [Direction::Clockwise, Direction::CounterClockwise];
                    turns[index] =
                        ways.into_iter().find(|&way| gears[index].turned(way) == wrong[index]);
                }
            });
            let judgement = judge_with(Problem::Boj14891, 1, program);
            assert_eq!(
                (judgement.verdict, judgement.named()),
                (Verdict::WrongAnswer, vec![]),
                "{mistake:?}"
            );
        }
    }
}

#[test]
fn a_slip_in_the_score_is_not_named_as_a_mistake() {
    let judgement = judge_with(Problem::Boj14891, 1, move |input| {
        input.output_by(|case| {
            let mut gears = case.gears_after(case.moves.len());
            gears.swap(2, 3);
            input.problem().score(&gears)
        })
    });
    assert_eq!((judgement.verdict, judgement.named()), (Verdict::WrongAnswer, vec![]));
}

#[test]
fn every_mistake_has_its_section_in_both_manuals() {
    let manuals =
        [include_str!("../../docs/mistakes.md"), include_str!("../../docs/mistakes.ko.md")];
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
