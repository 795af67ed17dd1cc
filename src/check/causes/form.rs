//! Finding the answer in what a program prints, and what in its form stands in the judge's way.

use std::sync::Arc;

use super::Kind;
use crate::check::error::Result;
use crate::check::judge::{AnswerReader, Pick, Trial, Trials, Verdict, probes, same_tokens};
use crate::check::process::End;
use crate::problem::Problem;

/// What the easy inputs show of how a program's output is to be read.
pub struct Calibration {
    pub reader: AnswerReader,
    pub gets_easy_inputs_right: bool,
    /// It prints several numbers, and nothing tells which would be the answer.
    pub is_ambiguous: bool,
}

fn lenient(pick: Pick, overlooks_ending: bool) -> AnswerReader {
    AnswerReader::Lenient { pick, overlooks_ending }
}

pub fn calibrate(trials: &mut Trials, failure: &Trial) -> Result<Calibration> {
    let mut easy: Vec<Arc<Trial>> = Vec::new();
    for input in probes::easy_inputs(failure.input.problem()) {
        // Waiting for a limit once is enough.
        let previous = easy.last().map_or(failure, Arc::as_ref);
        if !previous.verdict.is_quick() && previous.run.end != End::Flooded {
            break;
        }
        easy.push(trials.run(input)?);
    }
    let all = |holds: &dyn Fn(&Trial) -> bool| {
        easy.len() == probes::EASY_TOPS.len() && easy.iter().all(|trial| holds(trial))
    };
    let right_pick =
        Pick::ALL.into_iter().find(|&pick| all(&|trial| !lenient(pick, true).fails(trial)));
    let has_one_bare_number = all(&|trial| trial.printed.bare_numbers == 1);
    let pick = right_pick.unwrap_or(if has_one_bare_number { Pick::LastAlone } else { Pick::Last });

    // What is printed before a crash is an answer if it is right, or if it is all that there is.
    let is_bare_answer = |trial: &Trial| {
        lenient(Pick::Last, true).finds_answers(trial) && !trial.printed.has_extra_text
    };
    let overlooks_ending = all(&|trial| trial.run.end != End::Finished)
        && (right_pick.is_some() || all(&is_bare_answer));
    let has_several =
        |trial: &Trial| trial.run.end == End::Finished && trial.printed.has_several_numbers;
    Ok(Calibration {
        reader: lenient(pick, overlooks_ending),
        gets_easy_inputs_right: right_pick.is_some(),
        is_ambiguous: right_pick.is_none() && !has_one_bare_number && all(&has_several),
    })
}

/// The sibling problem whose easy inputs the program gets right.
pub fn other_problem_answered(trials: &mut Trials, problem: Problem) -> Result<Option<Problem>> {
    let is_wrong = |trial: &Trial| {
        [Pick::Last, Pick::LastAlone].iter().all(|&pick| lenient(pick, true).fails(trial))
    };
    for other in Problem::ALL.into_iter().filter(|&other| other != problem) {
        if trials.find(probes::easy_inputs(other), is_wrong)?.is_none() {
            return Ok(Some(other));
        }
    }
    Ok(None)
}

/// What the runs so far show to be wrong with the output, whatever the answers in it.
pub fn faults(trials: &Trials) -> Vec<Kind> {
    let reader = trials.reader();
    let mut seen = trials.seen_smallest_first();
    if seen.iter().all(|trial| trial.run.end == End::Finished && !reader.finds_answers(trial)) {
        return vec![Kind::NoScore];
    }
    let hangs_after_answer = seen.iter().all(|trial| {
        !trial.verdict.is_quick() && same_tokens(&trial.run.stdout, &trial.input.output())
    });
    seen.retain(|trial| {
        trial.verdict != Verdict::Accepted && (reader.finds_answers(trial) || !reader.fails(trial))
    });

    let any = |holds: fn(&Trial) -> bool| seen.iter().any(|trial| holds(trial));
    let mut faults: Vec<Kind> =
        seen.iter().find_map(|trial| misspelt_answer(reader, trial)).into_iter().collect();
    if any(|trial| trial.printed.has_extra_text && trial.run.end != End::Flooded) {
        faults.push(Kind::DebugOutput);
    }
    if any(|trial| trial.printed.has_wrong_labels) {
        faults.push(Kind::CasePrefix);
    }
    if any(|trial| trial.printed.is_run_together) {
        faults.push(Kind::MissingNewline);
    }
    if hangs_after_answer
        || any(|trial| trial.run.end != End::Finished || trial.printed.has_surplus_cases)
    {
        faults.push(Kind::AfterAnswer(None));
    }
    faults
}

/// A right answer, written as the judge does not want it.
fn misspelt_answer(reader: AnswerReader, trial: &Trial) -> Option<Kind> {
    let answer = trial.input.score(&trial.input.cases()[0]);
    let printed = reader.numbers(trial).next()??.to_owned();
    let is_misspelt = !reader.fails(trial) && printed != answer.to_string();
    is_misspelt.then_some(Kind::Misspelt { printed, answer })
}
