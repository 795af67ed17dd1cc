//! A run that does not end well: a crash, a recursion that goes too deep, or a limit.

use super::suspects::distinct;
use super::{Cause, Kind, Pattern, source};
use crate::check::error::Result;
use crate::check::inside::{Budget, Flow, Inside, Recording, Watched, Watcher, values_at};
use crate::check::judge::{Trial, Verdict};
use crate::check::process::{End, Run};
use crate::check::program::{ErrorMessage, Source, Workbench, lines_named};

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

/// The values on the line of a crash, and the loop that a run never leaves.
pub fn add_what_is_seen(
    causes: &mut [Cause],
    watcher: &Watcher,
    bench: &Workbench,
    flow: &Flow,
) -> Result<()> {
    for cause in causes {
        let Some(input) = &cause.input else { continue };
        match cause.kind {
            Kind::Crash(..) => {
                let input = input.clone();
                add_values(cause, &watcher.watch(&input, Budget::Longest)?, bench, flow);
                // Without optimisation, a read outside an array may go unnoticed.
                if let Some(flags) = bench.language().sanitize
                    && cause.values.is_empty()
                    && !cause.lines.is_empty()
                    && let Some(checked) = watcher.rebuilt(bench, flags)?
                {
                    add_values(cause, &checked.watch(&input, Budget::Longest)?, bench, flow);
                }
            }
            Kind::OverLimit(End::OutOfTime | End::OutOfMemory | End::Flooded) => {
                let recording = watcher.watch(input, Budget::Longest)?.recording;
                if let Some(header) = endless_loop(&recording, flow) {
                    (cause.kind, cause.lines) = (Kind::EndlessLoop, vec![header]);
                    cause.values = unchanging_values(&recording, header, bench);
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// What the single moves that crash have in common.
pub fn add_pattern(crash: &mut Cause, inside: &Inside) {
    let singles = inside
        .runs
        .iter()
        .map(|run| &run.trial)
        .filter(|trial| matches!(trial.run.end, End::Failed(_)));
    let inputs = singles.map(|trial| &trial.input).chain(&crash.input);
    let moves: Vec<_> = inputs
        .map(|input| &input.cases()[0].moves)
        .filter(|moves| moves.len() == 1)
        .map(|moves| moves[0])
        .collect();
    crash.pattern = Pattern::of(&moves);
}

fn add_values(crash: &mut Cause, run: &Watched, bench: &Workbench, flow: &Flow) {
    let (recording, steps) = (&run.recording, &run.recording.steps);
    if !matches!(run.trial.run.end, End::Failed(_)) {
        return;
    }
    let Some(last) = steps.iter().rposition(|step| !step.is_resumed) else { return };
    // The statement that crashed is the last to have begun, or one that called it and went on.
    let line = crash.lines.first().copied().unwrap_or(steps[last].line);
    let Some(step) = recording.calls_to(last).find(|&step| steps[step].line == line) else {
        return;
    };
    crash.values = values_at(recording, step, bench.unwrapped());
    let mut lines = Vec::new();
    for line in recording.lines_to(step) {
        lines.push(line);
        lines.extend(flow.line(line).guards.first());
    }
    crash.lines = distinct(lines);
}

/// The innermost loop that the later half of a run that was cut short never leaves.
fn endless_loop(recording: &Recording, flow: &Flow) -> Option<usize> {
    let later = &recording.steps[recording.steps.len() / 2..];
    let depth = later.iter().map(|step| step.depth).min()?;
    let lines: Vec<usize> =
        later.iter().filter(|step| step.depth == depth).map(|step| step.line).collect();
    // In an endless recursion, the outermost call takes only a few steps.
    if !recording.is_cut || lines.len() < 50 {
        return None;
    }
    let mut loops = flow.bodies.iter().filter(|body| body.is_loop);
    loops
        .rfind(|body| lines.iter().all(|line| body.lines.contains(line)))
        .map(|body| *body.lines.start())
}

/// The numbers in a loop's header that the later half of the run never changes.
fn unchanging_values(recording: &Recording, header: usize, bench: &Workbench) -> Vec<String> {
    let later = recording.steps.len() / 2..recording.steps.len();
    let Some(last) = later.clone().rfind(|&step| recording.steps[step].line == header) else {
        return Vec::new();
    };
    let mut values = values_at(recording, last, bench.unwrapped());
    values.retain(|value| {
        let name = value.split(' ').next().unwrap_or_default();
        matches!(recording.history(name, last)[..], [(set, value), ..] if set < later.start && value.is_number())
    });
    values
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
