//! Where a watched run was when it stopped: the values at a crash, and the loop that never ends.

use super::suspects::distinct;
use crate::check::causes::{Cause, Kind, Pattern};
use crate::check::error::Result;
use crate::check::inside::{Budget, Flow, Inside, Recording, Watched, Watcher, values_at};
use crate::check::process::End;
use crate::check::program::Workbench;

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
