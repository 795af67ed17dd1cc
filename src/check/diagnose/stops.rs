//! A run that does not end well: a crash, a recursion that goes too deep, or a limit.

use std::sync::Arc;

use super::{Cause, Judgement, Kind, source};
use crate::check::Result;
use crate::check::host::{End, Exit, Run};
use crate::check::judge::{Judge, Keep, Runner, Trial, Verdict};
use crate::check::languages::LANGUAGES;
use crate::check::source::{ErrorMessage, Source, lines_named};
use crate::check::syntax::Role;

const WINDOWS_STACK_OVERFLOW: Exit = Exit::Code(0xC000_00FD_u32.cast_signed());

/// The counterexample's, or else the smallest so far, since the verdict may be that of another input.
pub fn stopped_run(judge: &Judge, shown: &Arc<Trial>) -> Result<Option<Arc<Trial>>> {
    let has_stopped = |trial: &Arc<Trial>| {
        !matches!(judge.real.reader.verdict(trial), Verdict::Accepted | Verdict::WrongAnswer)
    };
    let others = judge.harnessed.iter().chain([&judge.real]).flat_map(Runner::trials);
    // Any other run to a limit would have to be waited for.
    let waited_for =
        judge.real.trials().into_iter().filter(|trial| !trial.verdict.is_within_limits());
    let stopped = [Arc::clone(shown)].into_iter().chain(waited_for).chain(others).find(has_stopped);
    let Some(real) = stopped.map_or(Ok(None), |trial| judge.confirmed(&trial))? else {
        return Ok(None);
    };
    let is_other_crash = real.verdict == Verdict::RuntimeError && real.input != shown.input;
    Ok(Some(if is_other_crash { judge.shrink(&real, Keep::SameVerdict)?.0 } else { real }))
}

pub fn add(judgement: &mut Judgement, stopped: Option<&Trial>, source: Option<&Source>) {
    let Some(trial) = stopped else { return };
    for cause in causes_of(trial, source) {
        // A recursion that only needs more room is in no stage.
        if cause.kind == Kind::RecursionLimit {
            judgement.stage = None;
        }
        let stage = judgement.stage.filter(|_| judgement.shown_input() == Some(&trial.input));
        judgement.causes.push(Cause { stage, ..cause.on(&trial.input) });
    }
}

fn causes_of(trial: &Trial, source: Option<&Source>) -> Vec<Cause> {
    let run = &trial.run;
    if overflows_stack(run) {
        let remedy = source.and_then(|source| source.language.errors.deeper_recursion);
        let line = source.and_then(|source| recursive_call(run, source));
        return vec![match remedy.filter(|_| trial.has_long_train()) {
            Some(call) => Kind::RecursionLimit.at(line).with("call", call),
            None => Kind::RecursionDepth.at(line),
        }];
    }
    let ErrorMessage { error, line } = error_of(run, source);
    if trial.verdict == Verdict::RuntimeError {
        let missing = source.and_then(|source| source::missing_module(source, &run.stderr, line));
        let hint = source.zip(line).and_then(|(source, line)| hint(&run.stderr, source, line));
        let crash = Kind::Crash.at(line).with_error(error).with_hint(hint);
        let crash = Cause { end: run.end, ..crash };
        return missing.into_iter().chain([crash]).collect();
    }
    let end = if trial.verdict == Verdict::MemoryLimit { End::OutOfMemory } else { run.end };
    // To record a wait or a slow run would be to sit through it again.
    let cause = match end {
        End::Stalled => Kind::OverLimit.at(only_call(source, "sleep")),
        _ if trial.is_too_slow() => Kind::TooSlow.at(only_call(source, "deepcopy")),
        _ => Kind::OverLimit.at(line),
    };
    vec![Cause { end, ..cause }]
}

/// Which advice suits what a runtime said of a crash on this line.
fn hint(said: &str, source: &Source, line: usize) -> Option<&'static str> {
    let code = source.line(line)?;
    let reads = source.language.io.reads.iter().any(|name| code.contains(&format!("{name}(")));
    source.language.errors.hints_for(said).find(|&hint| match hint {
        "remainder" => code.contains('%'),
        "index" | "null" => !reads,
        "reading" => reads,
        _ => true,
    })
}

/// The line of the only call that has this word in its name.
fn only_call(source: Option<&Source>, word: &str) -> Option<usize> {
    let mut calls = source?.syntax.all(Role::Arguments);
    calls.retain(|call| call.callee().to_lowercase().contains(word));
    if let [call] = calls[..] { Some(call.line()) } else { None }
}

/// A command's language is not known, so neither is its error among all that it says.
pub fn error_of(run: &Run, source: Option<&Source>) -> ErrorMessage {
    match (source, run.end) {
        (Some(source), End::Failed(_)) => ErrorMessage::of(&run.stderr, source),
        _ => ErrorMessage { error: None, line: None },
    }
}

pub fn overflows_stack(run: &Run) -> bool {
    let mut words = LANGUAGES.iter().map(|language| language.errors.stack_overflow);
    run.end == End::Failed(WINDOWS_STACK_OVERFLOW)
        || run.end != End::Finished && words.any(|words| run.stderr.contains(words))
}

/// The line that a traceback names most often. Of calls that take turns it is the last, since
/// which of them fills the stack differs from run to run.
pub fn recursive_call(run: &Run, source: &Source) -> Option<usize> {
    let lines = lines_named(&run.stderr, source);
    let count = |line: &usize| lines.iter().filter(|&other| other == line).count();
    let most = lines.iter().map(count).max()?;
    lines.iter().copied().filter(|line| 10 * count(line) >= 9 * most).max()
}
