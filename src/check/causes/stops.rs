//! A run that does not end well: a crash, a recursion that goes too deep, or a limit.

use super::{Cause, Kind, source};
use crate::check::judge::{Trial, Verdict};
use crate::check::process::{End, Run};
use crate::check::program::{ErrorMessage, Source, lines_named};

/// From this many gears, a recursion that is right can be too deep.
const LONG_TRAIN: usize = 100;
const STACK_OVERFLOW: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "overflowed its stack",
    "stack-overflow",
];
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

/// Nothing if the run simply finished.
pub fn of(trial: &Trial, source: Option<&Source>) -> Vec<Cause> {
    let run = &trial.run;
    let mut causes = Vec::new();
    if overflows_stack(run) {
        let is_long = trial.input.cases()[0].gears.len() >= LONG_TRAIN;
        let remedy =
            if is_long { source.and_then(|source| source.language.deeper_recursion) } else { None };
        let calls = source.map(|source| lines_named(&run.stderr, source)).unwrap_or_default();
        causes.push(Kind::RecursionDepth(remedy).at(most_often(&calls)));
    } else if trial.verdict == Verdict::RuntimeError {
        let ErrorMessage { error, line } = error_of(run, source);
        causes.extend(source.and_then(|source| source::missing_module(source, &run.stderr, line)));
        causes.push(Kind::Crash(run.end, error).at(line));
    } else if trial.verdict == Verdict::MemoryLimit && trial.input.is_heavy() {
        causes.push(Kind::TooSlow(End::OutOfMemory).at(None));
    } else if trial.verdict == Verdict::MemoryLimit {
        causes.push(Kind::OverLimit(End::OutOfMemory).at(error_of(run, source).line));
    } else if run.end == End::OutOfTime && trial.input.is_heavy() {
        causes.push(Kind::TooSlow(run.end).at(None));
    } else if run.end != End::Finished {
        causes.push(Kind::OverLimit(run.end).at(None));
    }
    for cause in &mut causes {
        cause.input = Some(trial.input.clone());
    }
    causes
}

/// A command's language is not known, so neither is its error among all that it says.
pub fn error_of(run: &Run, source: Option<&Source>) -> ErrorMessage {
    match (source, run.end) {
        (Some(source), End::Failed(_)) => ErrorMessage::of(&run.stderr, source),
        _ => ErrorMessage { error: None, line: None },
    }
}

pub fn overflows_stack(run: &Run) -> bool {
    matches!(run.end, End::Failed(status) if status.code() == Some(WINDOWS_STACK_OVERFLOW))
        || run.end != End::Finished && STACK_OVERFLOW.iter().any(|words| run.stderr.contains(words))
}

/// In an endless recursion, that is the call.
pub fn most_often(lines: &[usize]) -> Option<usize> {
    lines.iter().copied().max_by_key(|line| lines.iter().filter(|&other| other == line).count())
}
