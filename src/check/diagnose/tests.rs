//! The search and the diagnosis, on programs that run inside the test.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::outputs::{Diagnosis, diagnose};
use super::{HintKind, Mistake, Stage, WrongTurn, stage};
use crate::check::process::{Cancelled, Cores, End, Limits, Run};
use crate::check::search::{Failure, Tests, Trials, Verdict};
use crate::model::{Direction, Gear, Move, Train};
use crate::problem::{Case, Input, Problem};
use crate::trace::Trace;

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 1, output_mib: 1 };

struct Judgement {
    verdict: Verdict,
    mistake: Option<Mistake>,
    observed: Vec<WrongTurn>,
    runs: usize,
    diagnosis: Option<Diagnosis>,
}

impl Judgement {
    fn diagnosis(&self) -> &Diagnosis {
        self.diagnosis.as_ref().expect("a failure")
    }
}

impl Mistake {
    fn output(self, input: &Input) -> String {
        input.output_by(|case| self.answer(input.problem(), case))
    }
}

fn with_trials<T>(
    jobs: usize,
    program: impl Fn(&Input) -> String + Sync,
    work: impl FnOnce(&mut Trials) -> T,
) -> T {
    let starts = AtomicUsize::new(0);
    let run = |text: &str, _, _: Cancelled| {
        starts.fetch_add(1, Ordering::Relaxed);
        let input = Input::read_strict(text.as_bytes(), None).expect("only legal inputs");
        Ok(Run { end: End::Finished, stdout: program(&input), stderr: String::new() })
    };
    let cores = Cores::new(jobs);
    let mut trials = Trials::new(&run, LIMITS, &cores);
    let result = work(&mut trials);
    assert!(jobs > 1 || starts.load(Ordering::Relaxed) == trials.runs());
    result
}

fn judge_with(
    problem: Problem,
    jobs: usize,
    program: impl Fn(&Input) -> String + Sync,
) -> Judgement {
    let own_problem_only =
        |input: &Input| if input.problem() == problem { program(input) } else { String::new() };
    with_trials(jobs, own_problem_only, |trials| {
        let tests = Tests::default();
        let Some(Failure::Found(failure)) = tests.first_failure(trials, problem).unwrap() else {
            return Judgement {
                verdict: Verdict::Accepted,
                mistake: None,
                observed: vec![],
                runs: trials.runs(),
                diagnosis: None,
            };
        };
        let found = diagnose(trials, failure, &tests).unwrap();
        let (verdict, mistake, observed) =
            (found.counterexample.verdict, found.mistake, found.observed.clone());
        Judgement { verdict, mistake, observed, runs: trials.runs(), diagnosis: Some(found) }
    })
}

fn counterexample(judgement: &Judgement) -> &Input {
    &judgement.diagnosis().counterexample.input
}

/// A program that goes wrong only where `slip` changes the turns of a move.
fn with_slip(
    slip: impl Fn(&[Gear], Move, &mut [Option<Direction>]) + Sync,
) -> impl Fn(&Input) -> String + Sync {
    move |input| {
        input.output_by(|case| {
            let mut gears = case.gears.clone();
            for &driven in &case.moves {
                let turned = Train::new(gears.as_slice()).apply(driven).unwrap();
                let mut turns: Vec<_> = (0..gears.len())
                    .map(|index| turned.contains(&index).then(|| driven.direction_at(index)))
                    .collect();
                slip(&gears, driven, &mut turns);
                for (gear, turn) in gears.iter_mut().zip(turns) {
                    *gear = turn.map_or(*gear, |way| gear.turned(way));
                }
            }
            input.problem().score(&gears)
        })
    }
}

#[test]
fn a_right_program_is_accepted_within_100_runs() {
    let judgement = judge_with(Problem::Boj14891, 1, Input::output);
    assert_eq!(judgement.verdict, Verdict::Accepted);
    assert!(judgement.runs <= 100, "{} runs", judgement.runs);
}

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
            assert_eq!(judgement.mistake, Some(mistake), "{problem}");
            assert!(judgement.diagnosis().is_minimal);
            let [case] = counterexample(&judgement).cases() else { panic!("more than one case") };
            assert!(
                case.moves.len() <= 2 || mistake == UnmaskedShift,
                "{problem} {mistake:?} {case:?}"
            );
            for dropped in (0..case.moves.len()).filter(|_| case.moves.len() > 1) {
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
            (judgement.mistake, judgement.observed),
            (None, vec![WrongTurn { index, expected, actual }])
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
                let wrong = mistake.frames(&Case::new(gears, [driven])).next().unwrap().turns;
                for index in (0..4).filter(|&index| applies(driven, index)) {
                    turns[index] = wrong[index];
                }
            });
            let judgement = judge_with(Problem::Boj14891, 1, program);
            assert_eq!(
                (judgement.verdict, judgement.mistake),
                (Verdict::WrongAnswer, None),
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
        (judgement.verdict, judgement.mistake, judgement.observed),
        (Verdict::WrongAnswer, None, vec![])
    );
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    for &mistake in Mistake::ALL {
        let [one, many] =
            [1, 5].map(|jobs| judge_with(Problem::Boj14891, jobs, |input| mistake.output(input)));
        assert_eq!((counterexample(&one), one.runs), (counterexample(&many), many.runs));
    }
}

#[test]
fn every_mistake_has_its_section_in_both_manuals() {
    let manuals =
        [include_str!("../../../docs/mistakes.md"), include_str!("../../../docs/mistakes.ko.md")];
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
            let example: Vec<&str> = section.split('`').skip(1).step_by(2).collect();
            let start = example.iter().position(|code| code.len() > 36).expect("an example");
            let [input, right, wrong] = example[start..start + 3] else { unreachable!() };
            let input = Input::read(input.as_bytes(), None).unwrap();
            assert_eq!(
                (input.output().trim(), mistake.output(&input).trim()),
                (right, wrong),
                "{mistake:?}"
            );
        }
    }
}

#[test]
fn each_mistakes_stage_is_the_one_that_the_probes_would_blame() {
    for &mistake in Mistake::ALL {
        let smallest = judge_with(Problem::Boj14891, 1, |input| mistake.output(input));
        let blamed = with_trials(
            1,
            |input| mistake.output(input),
            |trials| stage::blame(trials, &smallest.diagnosis().counterexample).unwrap(),
        );
        assert_eq!(blamed.unwrap().0, mistake.stage(), "{mistake:?}");
    }
}

fn scored_by(
    score: impl Fn(&Case, Vec<Gear>) -> Vec<Gear> + Sync,
) -> impl Fn(&Input) -> String + Sync {
    move |input| {
        input.output_by(|case| {
            input.problem().score(&score(case, case.gears_after(case.moves.len())))
        })
    }
}

#[test]
fn scoring_another_tooth_is_blamed_on_scoring_and_not_on_the_turns() {
    for problem in Problem::ALL {
        let next_tooth = scored_by(|_, gears| {
            gears.iter().map(|gear| gear.turned(Direction::CounterClockwise)).collect()
        });
        let judgement = judge_with(problem, 1, next_tooth);
        assert_eq!(
            (judgement.diagnosis().stage, &judgement.observed[..]),
            (Some(Stage::Scoring), &[][..])
        );
    }
}

#[test]
fn a_program_that_turns_still_gears_is_not_told_that_its_scoring_is_wrong() {
    let program = with_slip(|_, _, turns| {
        for turn in turns {
            *turn = if *turn == Some(Direction::Clockwise) {
                None
            } else {
                Some(Direction::CounterClockwise)
            };
        }
    });
    let judgement = judge_with(Problem::Boj14891, 1, program);
    assert_eq!(judgement.diagnosis().stage, Some(Stage::Turning));
}

#[test]
fn of_several_faults_the_earliest_stage_is_blamed() {
    let judgement = judge_with(Problem::Boj14891, 1, |input| {
        input.output_by(|case| {
            let gears = Mistake::EqualPolesTurn.frames(case).last().unwrap().gears;
            Mistake::WeightsLinear.score(input.problem(), &gears)
        })
    });
    assert_eq!((judgement.diagnosis().stage, judgement.mistake), (Some(Stage::Scoring), None));
}

/// A program that keeps the index of each top tooth. `contact` gives the tooth that it compares,
/// from that index and the contact's place.
fn with_pointers(
    contact: impl Fn(usize, usize) -> usize + Sync,
) -> impl Fn(&Input) -> String + Sync {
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
fn a_wrong_tooth_compared_only_after_a_turn_is_blamed_on_spreading() {
    let slips: [fn(usize, usize) -> usize; 3] =
        [|top, side| (top + side) % 7, |top, side| (top + side) % 9, |top, side| 8 + side - top];
    for problem in Problem::ALL {
        let right = judge_with(problem, 1, with_pointers(|top, side| top + side));
        assert_eq!(right.verdict, Verdict::Accepted);
        for slip in slips {
            let judgement = judge_with(problem, 1, with_pointers(slip));
            assert_eq!(judgement.diagnosis().stage, Some(Stage::Spreading), "{problem}");
            // The advice says that only the driven gears may turn.
            let trace = Trace::new(problem, 1, &counterexample(&judgement).cases()[0]);
            assert_eq!(trace.steps().map(|step| step.turned.len()).collect::<Vec<_>>(), [1, 1]);
        }
    }
}

#[test]
fn what_a_move_leaves_behind_is_not_taken_for_a_wrong_tooth() {
    for problem in Problem::ALL {
        let stage_of = |program: &(dyn Fn(&Input) -> String + Sync)| {
            judge_with(problem, 1, program).diagnosis().stage
        };
        let left_contact_read_once =
            with_pointers(|top, side| if side == Gear::LEFT { side } else { top + side });
        let first_move_again = scored_by(|case, _| {
            let moves = vec![case.moves[0]; case.moves.len()];
            Case::new(case.gears.as_slice(), moves).gears_after(case.moves.len())
        });
        assert_eq!(stage_of(&left_contact_read_once), Some(Stage::BetweenMoves), "{problem}");
        assert_ne!(stage_of(&first_move_again), Some(Stage::Spreading), "{problem}");
    }
}

#[test]
fn driving_the_gear_before_the_right_one_is_blamed_on_turning() {
    let program = scored_by(|case, _| {
        let before = |driven: &Move| Move::new((driven.index + 3) % 4, driven.direction);
        let moves: Vec<Move> = case.moves.iter().map(before).collect();
        Case::new(case.gears.as_slice(), moves).gears_after(case.moves.len())
    });
    assert_eq!(judge_with(Problem::Boj14891, 1, program).diagnosis().stage, Some(Stage::Turning));
}

#[test]
fn only_a_real_drift_is_called_one() {
    let hints = |program: &(dyn Fn(&Input) -> String + Sync)| {
        judge_with(Problem::Boj14891, 1, program).diagnosis().hints.clone()
    };
    assert!(matches!(
        hints(&|input| Mistake::UnmaskedShift.output(input))[..],
        [HintKind::LongDrift { steps: 8.., .. }]
    ));
    for most in [9, 20, 50, 99] {
        assert_eq!(
            hints(&scored_by(|case, _| case.gears_after(case.moves.len().min(most)))),
            [],
            "{most}"
        );
    }
}

#[test]
fn each_wrapping_is_seen_through_and_named() {
    type Wrap = fn(usize, u64) -> String;
    let (boj, swea) = (Problem::Boj14891, Problem::Swea4013);
    let table: [(Problem, Wrap, &[&str]); 14] = [
        (boj, |_, score| format!("[1, 0, 1]\n-----\n{score}\n"), &["debug-output"]),
        (Problem::Boj15662, |_, score| format!("답: {score}점."), &["debug-output"]),
        (boj, |_, score| format!("{score}\n10101111\ntime 0.31"), &["debug-output"]),
        (boj, |_, score| format!("0{score}"), &["debug-output"]),
        (boj, |_, score| format!("{score}.0\n"), &["decimal-point"]),
        (swea, |_, score| format!("{score}\n"), &["case-prefix"]),
        (swea, |case, score| format!("#{} {score}\n", case - 1), &["case-prefix"]),
        (swea, |case, score| format!("# {case} {score}\n"), &["case-prefix"]),
        (swea, |case, score| format!("#{case}{score}\n"), &["case-prefix"]),
        (swea, |case, score| format!("{case} {score}\n"), &["case-prefix"]),
        (swea, |case, score| format!("#{case} {score}"), &["missing-newline"]),
        (swea, |_, score| score.to_string(), &["case-prefix", "missing-newline"]),
        (swea, |case, score| format!("[0, 1]\n#{case} {score}\n"), &["debug-output"]),
        (swea, |_, score| format!("[0, 1]\n{score}\n"), &["debug-output", "case-prefix"]),
    ];
    for (problem, wrap, hints) in table {
        for mistake in [None, Some(Mistake::PassesStillGear)] {
            let judgement = judge_with(problem, 1, |input| {
                let score = |case| {
                    mistake
                        .map_or_else(|| input.score(case), |mistake| mistake.answer(problem, case))
                };
                (1..).zip(input.cases()).map(|(number, case)| wrap(number, score(case))).collect()
            });
            let found = judgement.diagnosis();
            let ids: Vec<&str> = found.hints.iter().map(HintKind::id).collect();
            let logic = if mistake.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
            assert_eq!((found.logic, found.mistake), (Some(logic), mistake), "{:?}", wrap(1, 5));
            // Answers run together only in an input of several cases, which a failure need not reach.
            assert!(
                ids == hints
                    || mistake.is_some()
                        && ids == hints[..hints.len() - 1]
                        && hints.contains(&"missing-newline"),
                "{ids:?} for {:?}",
                wrap(1, 5)
            );
        }
    }
}

#[test]
fn a_failure_that_does_not_come_again_is_called_unstable_and_not_minimal() {
    let runs = AtomicUsize::new(0);
    let judgement = judge_with(Problem::Boj14891, 1, |input| {
        if runs.fetch_add(1, Ordering::Relaxed) % 3 == 2 { "99".into() } else { input.output() }
    });
    let found = judgement.diagnosis();
    assert_eq!(
        (&found.hints[..], found.is_minimal, found.stage),
        (&[HintKind::UnstableOutput][..], false, None)
    );
}
