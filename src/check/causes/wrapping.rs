//! Finding the answer in what a program prints, and what stands in the judge's way.

use std::sync::Arc;

use super::{HintKind, probes};
use crate::check::error::Result;
use crate::check::judge::{AnswerReader, Pick, Trial, Trials, Verdict, same_tokens};
use crate::check::process::End;
use crate::problem::{Input, Problem};

/// Inputs that almost any attempt at a problem gets right, each with another answer.
fn easy_inputs(problem: Problem) -> [Input; 3] {
    [0b1011, 0, 0b0010].map(|bits| probes::input(problem, probes::with_tops(bits)))
}

fn lenient(pick: Pick, overlooks_ending: bool) -> AnswerReader {
    AnswerReader::Lenient { pick, overlooks_ending, is_chatty: false, has_suffix: true }
}

/// The reading that sees through this program's wrapping, and whether it gets easy inputs right.
pub fn calibrate(trials: &mut Trials, failure: &Trial) -> Result<(AnswerReader, bool)> {
    let mut easy = Vec::new();
    for input in easy_inputs(failure.input.problem()) {
        // Waiting for a limit once is enough.
        let is_slow = |trial: &Trial| !trial.verdict.is_quick() && trial.run.end != End::Flooded;
        if easy.last().map_or(is_slow(failure), |trial: &Arc<Trial>| is_slow(trial)) {
            break;
        }
        easy.push(trials.run(input)?);
    }
    let all =
        |holds: &dyn Fn(&Trial) -> bool| easy.len() == 3 && easy.iter().all(|trial| holds(trial));
    let pick = Pick::ALL.into_iter().find(|&pick| all(&|trial| !lenient(pick, true).fails(trial)));
    // What is printed before a crash is an answer if it is right, or if it is all that there is.
    let is_bare_answer = |trial: &Trial| {
        lenient(Pick::Last, true).finds_answers(trial) && !trial.printed.has_extra_text
    };
    let overlooks_ending =
        all(&|trial| trial.run.end != End::Finished) && (pick.is_some() || all(&is_bare_answer));
    let is_chatty =
        trials.seen().any(|trial| trial.printed.has_extra_text && !trial.run.stdout.is_empty());
    let ends_in_whole_number = |trial: &Trial| {
        let last_word = trial.run.stdout.split_whitespace().next_back().unwrap_or("0");
        last_word.ends_with(|letter: char| letter.is_ascii_digit())
            && !last_word.contains('.')
            && !trial.printed.has_surplus_cases
    };
    let has_suffix =
        !matches!(pick, None | Some(Pick::Last | Pick::EndOfLast)) || !all(&ends_in_whole_number);
    let reader = AnswerReader::Lenient {
        pick: pick.unwrap_or(Pick::Last),
        overlooks_ending,
        is_chatty,
        has_suffix,
    };
    Ok((reader, pick.is_some()))
}

/// The sibling problem whose easy inputs the program gets right.
pub fn other_problem_answered(trials: &mut Trials, problem: Problem) -> Result<Option<Problem>> {
    let is_right = |trial: &Trial| {
        [Pick::Last, Pick::LastAlone].iter().any(|&pick| !lenient(pick, true).fails(trial))
    };
    let mut others: Vec<Problem> =
        Problem::ALL.into_iter().filter(|&other| other != problem).collect();
    while let Some(first) =
        trials.find(others.iter().map(|&other| easy_inputs(other)[0].clone()), is_right)?
    {
        let other = first.input.problem();
        if trials.find(easy_inputs(other), |trial| !is_right(trial))?.is_none() {
            return Ok(Some(other));
        }
        others.retain(|&left| left != other);
    }
    Ok(None)
}

/// What the runs so far show to be wrong with the output, whatever the answers in it.
pub fn faults_of_form(trials: &Trials) -> Vec<HintKind> {
    let reader = trials.reader();
    let mut seen: Vec<&Trial> = trials.seen().collect();
    seen.sort_by_cached_key(|trial| trial.input.to_string());
    if seen.iter().all(|trial| trial.run.end == End::Finished && trial.run.stdout.trim().is_empty())
    {
        return vec![HintKind::NoOutput];
    }
    // It may hang after a right answer, too.
    let has_hung_after = |trial: &&Trial| {
        !trial.verdict.is_quick() && same_tokens(&trial.run.stdout, &trial.input.output())
    };
    let has_hung_after = seen.iter().all(has_hung_after);
    seen.retain(|trial| {
        trial.verdict != Verdict::Accepted && (reader.finds_answers(trial) || !reader.fails(trial))
    });

    let any = |holds: fn(&Trial) -> bool| seen.iter().any(|trial| holds(trial));
    let flaws = [
        (
            any(|trial| trial.printed.has_extra_text && trial.run.end != End::Flooded),
            HintKind::DebugOutput,
        ),
        (any(|trial| trial.printed.has_wrong_labels), HintKind::CasePrefix),
        (any(|trial| trial.printed.is_run_together), HintKind::MissingNewline),
        (
            has_hung_after
                || any(|trial| trial.run.end != End::Finished || trial.printed.has_surplus_cases),
            HintKind::AfterAnswer,
        ),
    ];
    let misspelt = seen.iter().find_map(|trial| misspelt_answer(reader, trial));
    misspelt
        .into_iter()
        .chain(flaws.into_iter().filter_map(|(is_shown, hint)| is_shown.then_some(hint)))
        .collect()
}

/// A right answer, written as the judge does not want it.
fn misspelt_answer(reader: AnswerReader, trial: &Trial) -> Option<HintKind> {
    let answer = trial.input.score(&trial.input.cases()[0]);
    let printed = reader.numbers(trial).next()??.to_owned();
    if reader.fails(trial) || printed == answer.to_string() {
        None
    } else if printed.contains('.') {
        Some(HintKind::DecimalPoint { printed, answer })
    } else {
        Some(HintKind::GluedDigits { printed, answer })
    }
}
