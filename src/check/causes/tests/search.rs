//! What a search costs, and that it is the same on any number of cores.

use super::{counterexample, judge_with};
use crate::check::causes::Mistake;
use crate::check::judge::Verdict;
use crate::problem::{Input, Problem};

#[test]
fn a_right_program_is_accepted_within_100_runs() {
    let judgement = judge_with(Problem::Boj14891, 1, Input::output);
    assert_eq!(judgement.verdict, Verdict::Accepted);
    assert!(judgement.runs <= 100, "{} runs", judgement.runs);
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    for &mistake in Mistake::ALL {
        let [one, many] =
            [1, 5].map(|jobs| judge_with(Problem::Boj14891, jobs, |input| mistake.output(input)));
        assert_eq!((counterexample(&one), one.runs), (counterexample(&many), many.runs));
    }
}
