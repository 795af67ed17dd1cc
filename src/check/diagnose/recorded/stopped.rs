//! Where a recorded run was when it stopped: the values at a crash, and the loop that never ends.

use super::lines::distinct;
use crate::check::Result;
use crate::check::diagnose::{Cause, Kind};
use crate::check::host::End;
use crate::check::judge::Verdict;
use crate::check::languages::Errors;
use crate::check::record::{Budget, Flow, RecordedRun, Recorder, Recording, emptied, values_at};
use crate::check::syntax::Syntax;

pub fn with_lines_and_values(
    mut causes: Vec<Cause>,
    recorder: &Recorder,
    flow: &Flow,
) -> Result<Vec<Cause>> {
    let mut origins = Vec::new();
    for cause in causes.iter_mut().filter(|cause| cause.end != End::Stalled) {
        let (Kind::Crash | Kind::OverLimit, Some(input)) = (cause.kind, &cause.input) else {
            continue;
        };
        let run = recorder.record(input, Budget::Longest)?;
        if cause.kind == Kind::Crash {
            add_values(cause, &run, &recorder.syntax, flow);
            origins.extend(origin(
                cause,
                &run.recording,
                flow,
                &recorder.builder.language().errors,
            ));
        } else if let Some(header) = endless_loop(&run.recording, flow) {
            (cause.kind, cause.lines) = (Kind::EndlessLoop, vec![header]);
            cause.values = unchanging_values(&run.recording, header, &recorder.syntax);
        } else if run.trial.verdict == Verdict::MemoryLimit {
            cause.lines = Vec::from_iter(run.recording.steps.last().map(|step| step.line));
        }
    }
    Ok([causes, origins].concat())
}

/// The line that made the value on which the program crashes.
fn origin(crash: &Cause, recording: &Recording, flow: &Flow, errors: &Errors) -> Option<Cause> {
    let (_, error) = crash.details.iter().find(|(name, _)| *name == "error")?;
    let says = |hint| errors.hints_for(error).any(|given| given == hint);
    let line = *crash.lines.first()?;
    let cause = if says("nothing") {
        let (origin, name) = emptied(recording, &flow.line(line).names)?;
        Kind::StoresNothing.at([origin]).with("name", name)
    } else if says("empty-text") {
        let calls = |line: usize, method| flow.line(line).mentions(&[method]);
        let lines = recording.steps.iter().rev().map(|step| step.line);
        let mut reads = lines.filter(|&line| calls(line, "nextLine") || calls(line, "nextInt"));
        let last = reads.next().filter(|&last| calls(last, "nextLine"))?;
        reads.find(|&before| before != last).filter(|&before| calls(before, "nextInt"))?;
        Kind::ReadsEmptyRest.at([last])
    } else {
        return None;
    };
    Some(Cause { other_line: Some(line), stage: crash.stage, ..cause.on(crash.input.as_ref()?) })
}

fn add_values(crash: &mut Cause, run: &RecordedRun, syntax: &Syntax, flow: &Flow) {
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
    // The recording would give the value of the global that the program cannot see there.
    if crash.hint != Some("global") {
        crash.values = values_at(recording, step, syntax);
    }
    let mut lines = Vec::new();
    for line in recording.lines_to(step) {
        lines.push(line);
        lines.extend(flow.line(line).guards.first());
    }
    crash.lines = distinct(lines);
    let names: Vec<&str> = flow.line(line).names.iter().map(String::as_str).collect();
    // A loop over a list's items has no bound that could be wrong.
    let bounds_it = |&&number: &&usize| {
        let test = flow.line(number);
        (test.has_order || test.is_loop && test.mentions(&["range"])) && test.mentions(&names)
    };
    let test = flow.line(line).guards.iter().filter(|&&test| test < line).take(2).find(bounds_it);
    let is_empty = crash.values.first().is_some_and(|value| value.ends_with("[]"));
    crash.other_line = test.filter(|_| crash.hint == Some("index") && !is_empty).copied();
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
fn unchanging_values(recording: &Recording, header: usize, syntax: &Syntax) -> Vec<String> {
    let later = recording.steps.len() / 2..recording.steps.len();
    let Some(last) = later.clone().rfind(|&step| recording.steps[step].line == header) else {
        return Vec::new();
    };
    let mut values = values_at(recording, last, syntax);
    values.retain(|value| {
        let name = value.split(' ').next().unwrap_or_default();
        matches!(recording.history(name, last)[..], [(set, value), ..] if set < later.start && value.is_number())
    });
    values
}
