//! Finding the answer in what a program prints, and what in its form stands in the judge's way.

use std::sync::Arc;
use std::time::Duration;

use super::{Cause, Judgement, Kind};
use crate::check::Result;
use crate::check::host::{End, Limits};
use crate::check::judge::{
    AnswerReader, Judge, Outcome, Pick, Runner, Stage, Trial, Verdict, probes, same_tokens,
};
use crate::problem::Problem;

/// How often a failure must come again.
const REPEATS: usize = 3;
/// From this many gears times moves, debug prints alone can break a limit.
const MANY_TURNS: usize = 400;
/// For an easy input of another problem, which may well send a program into an endless loop.
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);
const TIME_IF_OUT_OF_FUEL: Duration = Duration::from_millis(200);

/// What the easy inputs show of how a program's output is to be read.
pub struct Calibration {
    pub reader: AnswerReader,
    gets_easy_inputs_right: bool,
    /// It prints several numbers, and nothing tells which would be the answer.
    is_ambiguous: bool,
}

const fn lenient(pick: Pick, overlooks_ending: bool) -> AnswerReader {
    AnswerReader::Lenient { pick, overlooks_ending }
}

/// If the same input also passes, nothing more can be claimed.
pub fn if_unstable(judge: &Judge, failure: &Trial) -> Result<Option<Judgement>> {
    if !judge.real.reader.verdict(failure).is_within_limits() {
        return Ok(None);
    }
    // The harness goes first since it is quick, but only a real run can show it.
    for runner in [judge.quickest_like(failure)?, &judge.real] {
        let repeats = (0..REPEATS).map(|_| runner.afresh().first_failure([failure.input.clone()]));
        if repeats.collect::<Result<Vec<_>>>()?.iter().all(Option::is_some) {
            return Ok(None);
        }
    }
    let causes = vec![Kind::UnstableOutput.at(None)];
    Ok(Some(Judgement { causes, ..Judgement::of_trial(judge, failure, false) }))
}

/// If the program `repeats_answer`, its last number is known to be meant as the answer.
pub fn calibrate(judge: &Judge, failure: &Trial, repeats_answer: bool) -> Result<Calibration> {
    // Waiting for a limit once is enough.
    let is_slow =
        |trial: &Trial| !trial.verdict.is_within_limits() && trial.run.end != End::Flooded;
    let inputs = probes::easy_inputs(failure.input.problem());
    let mut easy: Vec<Arc<Trial>> = Vec::new();
    let may_be_endless = match &judge.harnessed {
        Some(harnessed) if failure.verdict.is_within_limits() => {
            harnessed.afresh().find(inputs.clone(), is_slow)?.is_some()
        }
        _ => is_slow(failure),
    };
    if !may_be_endless && judge.real.find(inputs.clone(), is_slow)?.is_none() {
        easy = inputs.iter().map(|input| judge.real.run(input)).collect::<Result<_>>()?;
    }
    let all =
        |holds: &dyn Fn(&Trial) -> bool| !easy.is_empty() && easy.iter().all(|trial| holds(trial));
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
        is_ambiguous: right_pick.is_none()
            && !has_one_bare_number
            && !repeats_answer
            && all(&has_several),
    })
}

pub fn other_problem(judge: &Judge, calibration: &Calibration) -> Result<Option<Cause>> {
    let is_asleep = judge.real.trials().iter().any(|trial| trial.run.end == End::Stalled);
    let may_be_other = !calibration.gets_easy_inputs_right && !is_asleep;
    let mut others = Vec::from(Problem::ALL);
    others.retain(|&other| other != judge.problem && may_be_other);
    let cause = |other| Kind::OtherProblem.in_stage(Stage::InputOutput).with("problem", other);
    Ok(problem_answered(judge, &others)?.map(cause))
}

/// The first of these whose easy inputs the program gets right.
pub fn problem_answered(judge: &Judge, problems: &[Problem]) -> Result<Option<Problem>> {
    let is_wrong = |trial: &Trial| {
        [Pick::Last, Pick::LastAlone].iter().all(|&pick| lenient(pick, true).fails(trial))
    };
    for &problem in problems {
        let first_wrong =
            |runner: &Runner| runner.afresh().find(probes::easy_inputs(problem), is_wrong);
        let time = match judge.harnessed.as_ref().map(first_wrong).transpose()? {
            // Nothing is claimed of a problem that stays as it is.
            Some(None) if problem == judge.problem => return Ok(Some(problem)),
            // No format makes a program sleep.
            Some(Some(trial)) if trial.run.end == End::Stalled => break,
            Some(Some(trial)) if problem == judge.problem && trial.run.is_out_of_fuel => continue,
            Some(Some(trial)) if !trial.verdict.is_within_limits() => TIME_IF_OUT_OF_FUEL,
            _ => TIME_TO_ANSWER,
        };
        let mut real = judge.real.clone();
        real.limits = Limits::new(time.min(real.limits.time), real.limits.tightened().memory_mib);
        match first_wrong(&real)? {
            None => return Ok(Some(problem)),
            Some(trial) if trial.run.end == End::Stalled => break,
            Some(_) => {}
        }
    }
    Ok(None)
}

/// The verdict once the form is overlooked, if that can be told, and the run that fails even so.
pub fn judge_logic(
    judge: &Judge,
    calibration: &Calibration,
    first_failure: &Arc<Trial>,
    is_altered: bool,
) -> Result<(Option<Verdict>, Option<Arc<Trial>>)> {
    if calibration.is_ambiguous {
        return Ok((None, None));
    } else if !is_altered && judge.real.reader.fails(first_failure) {
        return Ok((None, Some(Arc::clone(first_failure))));
    }
    let Outcome::Failed(flaw) = judge.judge()? else { return Ok((Some(Verdict::Accepted), None)) };
    let may_only_print_too_much = first_failure.printed.has_extra_text
        && first_failure.verdict.is_within_limits()
        && flaw.input.most_turns() > MANY_TURNS
        && !flaw.verdict.is_within_limits();
    Ok((None, (!may_only_print_too_much).then_some(flaw)))
}

/// What the runs so far show to be wrong with the output, whatever the answers in it.
pub fn faults(runner: &Runner, calibration: &Calibration) -> Vec<Cause> {
    let (reader, mut trials) = (runner.reader, runner.trials());
    if calibration.is_ambiguous {
        let has_bare_number = trials.iter().any(|trial| trial.printed.bare_numbers > 0);
        return vec![if has_bare_number { Kind::DebugOutput } else { Kind::NoScore }.at(None)];
    } else if trials
        .iter()
        .all(|trial| trial.run.end == End::Finished && !reader.finds_answers(trial))
    {
        return vec![Kind::NoScore.at(None)];
    }
    let hangs_after_answer = trials.iter().all(|trial| {
        !trial.verdict.is_within_limits() && same_tokens(&trial.run.stdout, &trial.input.output())
    });
    trials.retain(|trial| {
        trial.verdict != Verdict::Accepted && (reader.finds_answers(trial) || !reader.fails(trial))
    });
    let any = |holds: fn(&Trial) -> bool| trials.iter().any(|trial| holds(trial));
    let goes_on = any(|trial| trial.run.end != End::Finished || trial.printed.has_surplus_cases);
    let found = [
        (
            Kind::DebugOutput,
            any(|trial| trial.printed.has_extra_text && trial.run.end != End::Flooded),
        ),
        (Kind::CasePrefix, any(|trial| trial.printed.has_wrong_labels)),
        (Kind::MissingNewline, any(|trial| trial.printed.is_run_together)),
        (Kind::AfterAnswer, hangs_after_answer || goes_on),
    ];
    let misspelt = trials.iter().find_map(|trial| misspelt_answer(reader, trial));
    let others = found.into_iter().filter(|(_, is_so)| *is_so).map(|(kind, _)| kind.at(None));
    misspelt.into_iter().chain(others).collect()
}

/// A run that writes its answer as one character with that code, as Java's `write(int)` does, if
/// those on the easy inputs all do.
pub fn as_character(judge: &Judge, failure: &Trial) -> Result<Option<Arc<Trial>>> {
    let code = |trial: &Trial| match *trial.run.stdout.as_bytes() {
        [code @ 0..32] | [code @ 0..32, b'\n'] => Some(u64::from(code)),
        _ => None,
    };
    let is_otherwise =
        |trial: &Trial| code(trial) != Some(trial.input.score(&trial.input.cases()[0]));
    let easy = probes::easy_inputs(judge.problem);
    if code(failure).is_none() || judge.real.find(easy, is_otherwise)?.is_some() {
        return Ok(None);
    }
    // A score of 0 would show as no character at all, and 11 as white space.
    judge.real.run(&probes::input(judge.problem, probes::with_tops(0b0010))).map(Some)
}

/// A right answer, written as the judge does not want it.
fn misspelt_answer(reader: AnswerReader, trial: &Trial) -> Option<Cause> {
    let answer = trial.input.score(&trial.input.cases()[0]);
    let printed = reader.numbers(trial).next()??;
    let kind = if printed.contains('.') { Kind::DecimalPoint } else { Kind::Misspelt };
    let is_misspelt = !reader.fails(trial) && printed != answer.to_string();
    let hint = printed.starts_with("00").then_some("joined");
    is_misspelt
        .then(|| kind.at(None).with("printed", printed).with("answer", answer).with_hint(hint))
}
