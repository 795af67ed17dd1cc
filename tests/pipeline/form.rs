//! The causes that rest on outputs alone.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Printer, judge_with, scored_by};
use crate::check::diagnose::{Mistake, Model};
use crate::check::judge::Verdict;
use crate::problem::Problem;

#[test]
fn only_a_real_drift_is_called_one() {
    fn ids(program: impl Printer) -> Vec<&'static str> {
        judge_with(Problem::Boj14891, 1, program).ids()
    }
    assert_eq!(ids(|input| Mistake::UnmaskedShift.output(input)), ["long-drift"]);
    for most in [9, 20, 50, 99] {
        assert_eq!(
            ids(scored_by(move |case, _| case.gears_after(case.moves.len().min(most)))),
            [""; 0],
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
        (swea, |_, score| format!("[0, 1]\n{score}\n"), &["case-prefix", "debug-output"]),
    ];
    for (problem, wrap, wanted) in table {
        for mistake in [None, Some(Mistake::PassesStillGear)] {
            let judgement = judge_with(problem, 1, move |input| {
                let score = |case| {
                    mistake.map_or_else(
                        || input.score(case),
                        |mistake| Model::of(&[mistake]).answer(problem, case),
                    )
                };
                (1..).zip(input.cases()).map(|(number, case)| wrap(number, score(case))).collect()
            });
            let ids = judgement.ids();
            let logic = if mistake.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
            assert_eq!(
                (judgement.logic, judgement.mistakes().next()),
                (Some(logic), mistake),
                "{:?}",
                wrap(1, 5)
            );
            // Answers run together only in an input of several cases, which a failure need not reach.
            assert!(
                ids == wanted
                    || mistake.is_some()
                        && ids == wanted[..wanted.len() - 1]
                        && wanted.contains(&"missing-newline"),
                "{ids:?} for {:?}",
                wrap(1, 5)
            );
        }
    }
}

#[test]
fn a_failure_that_does_not_come_again_is_called_unstable_and_not_minimal() {
    let runs = AtomicUsize::new(0);
    let judgement = judge_with(Problem::Boj14891, 1, move |input| {
        if runs.fetch_add(1, Ordering::Relaxed) % 3 == 2 { "99".into() } else { input.output() }
    });
    assert_eq!(
        (judgement.ids(), judgement.is_minimal(), judgement.stage),
        (vec!["unstable-output"], false, None)
    );
}
