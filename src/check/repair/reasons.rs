//! Why each edit of a repair is needed. The program with every other edit has just that fault, so
//! its recording is held against the mended one's, up to where they first differ.

use std::ops::Range;

use serde_json::Value;
use similar::{Algorithm, capture_diff_slices};

use super::draft::Draft;
use super::{RepairTask, repair_of};
use crate::check::record::{Budget, Flow, Recorder, Recording, inputs, values_at};
use crate::check::syntax::Syntax;
use crate::check::{CheckError, Result};
use crate::problem::Input;

/// It must fit in a sentence twice.
const LONGEST_VALUE: usize = 26;
/// A longer input takes seconds to record, and its values are of no use to a reader.
const MOST_TURNS: usize = 100;

#[derive(Default)]
pub struct Reason {
    /// The id of the edit's kind.
    pub kind: &'static str,
    /// In the learner's source.
    pub line: usize,
    /// The numbers on the line when the edit first matters, such as `i = 0`.
    pub values: Vec<String>,
    /// A name, and its value after the line, without the edit and with it.
    pub effect: Option<[String; 3]>,
    /// The name is a parameter of a function that the line calls.
    pub is_passed: bool,
    /// The repair changes nothing else, so the values are those of the learner's own program.
    pub is_alone: bool,
    /// That of the runs which the values are from.
    pub input: Option<Input>,
}

/// One edit of a repair.
struct Edit {
    kind: &'static str,
    line: usize,
    /// The draft without it, unless it has several lines, of which the runs may show any.
    faulty: Option<Draft>,
}

/// In the order of the diff. An edit that the runs show nothing of has only its kind and its line.
pub fn of(task: &RepairTask, draft: &Draft) -> Result<Vec<Reason>> {
    let mended = in_time(recorder_if_needed(task, draft))?;
    let mut reasons =
        task.host().map(&edits(task, draft), |&Edit { kind, line, ref faulty }| {
            let seen = match (faulty, &mended) {
                (Some(faulty), Some(mended)) => in_time(compare(task, faulty, mended))?,
                _ => None,
            };
            Ok(Reason { kind, line, is_alone: draft.steps.len() == 1, ..seen.unwrap_or_default() })
        })?;
    reasons.sort_by_key(|reason| reason.line);
    Ok(reasons)
}

/// That of the whole draft. It is built only once, however often it is asked for.
pub fn recorder_if_needed<'a>(task: &'a RepairTask, draft: &Draft) -> Result<Option<Recorder<'a>>> {
    let is_needed = edits(task, draft).iter().any(|edit| edit.faulty.is_some());
    if is_needed { recorder(task, draft) } else { Ok(None) }
}

fn edits(task: &RepairTask, draft: &Draft) -> Vec<Edit> {
    let changed_lines = |draft: &Draft| repair_of(task, draft, 0).lines;
    let all = changed_lines(draft);
    let edit = |steps: Range<usize>| {
        let faulty = draft.without(steps.start);
        let others = faulty.as_ref().map_or(all.clone(), changed_lines);
        let lines: Vec<usize> = all.iter().copied().filter(|line| !others.contains(line)).collect();
        Edit {
            kind: draft.steps[steps.start].kind,
            line: lines.first().copied().unwrap_or(0),
            faulty: faulty.filter(|_| lines.len() == 1),
        }
    };
    draft.edits().into_iter().map(edit).collect()
}

/// A repair that was found in time is told, even if no time is left for its reasons.
fn in_time<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    if matches!(result, Err(CheckError::PastDeadline)) { Ok(None) } else { result }
}

fn recorder<'a>(task: &'a RepairTask, draft: &Draft) -> Result<Option<Recorder<'a>>> {
    let syntax = task.builder.language().parse(draft.text.as_str());
    Recorder::new(&task.builder, &syntax, task.limits, task.reader, true)
}

/// On the first input that tells them apart.
fn compare(task: &RepairTask, faulty: &Draft, after: &Recorder) -> Result<Option<Reason>> {
    let Some(before) = recorder(task, faulty)? else { return Ok(None) };
    let busy =
        [inputs::of_every_kind(task.problem).pop(), inputs::beyond_four_gears(task.problem).pop()];
    let short = task.failures.iter().filter(|input| input.most_turns() <= MOST_TURNS);
    for input in short.chain(busy.iter().flatten()) {
        let record = |recorder: &Recorder| Ok(recorder.record(input, Budget::Longest)?.recording);
        let recordings = task.host().both(|| record(&before), || record(after))?.into();
        if let Some(reason) = first_difference(&recordings, [&before.syntax, &after.syntax]) {
            return Ok(Some(Reason { input: Some(input.clone()), ..reason }));
        }
    }
    Ok(None)
}

/// Each pair has the faulty one first.
fn first_difference(recordings: &[Recording; 2], texts: [&Syntax; 2]) -> Option<Reason> {
    let (edited, flows) = (edited_lines(texts), texts.map(Flow::of));
    let changes = [0, 1].map(|side| {
        // What a variable holds before it is given a value differs from run to run.
        let is_unset =
            |step: usize| flows[side].line(recordings[side].steps[step].line).only_declares;
        recordings[side].changes().filter(|change| !is_unset(change.0)).collect::<Vec<_>>()
    });
    let pairs = changes[0].iter().zip(&changes[1]);
    let alike =
        pairs.take_while(|(faulty, right)| (faulty.1, faulty.2) == (right.1, right.2)).count();
    let shared = &changes[0][..alike];
    changes.iter().find(|of_side| of_side.len() > alike)?;

    // What an edited line changes next, on either side.
    let [faulty, right] = [0, 1].map(|side| {
        // What a loop's header does to its counter can be read off the change itself.
        let is_telling = |line| edited[side].contains(&line) && !flows[side].line(line).is_loop;
        let is_edited = |step: usize| is_telling(recordings[side].steps[step].line);
        changes[side].get(alike).filter(|(step, _, value)| is_edited(*step) && !value.is_null())
    });
    // A line that is a whole loop may only have gone on to its next round.
    let are_apart = faulty.zip(right).is_some_and(|(faulty, right)| faulty.1 != right.1);
    if let Some(&(step, variable, _)) =
        faulty.or(right).filter(|change| change.1.name != "_" && !are_apart)
    {
        let is_passed =
            variable.depth > recordings[usize::from(faulty.is_none())].steps[step].depth;
        let is_on_both = faulty.is_some() && right.is_some();
        let [faulty, right] = [faulty, right].map(|next| {
            let last = shared.iter().chain(next).rfind(|change| change.1 == variable);
            last.map(|change| change.2)
        });
        let effect = faulty.zip(right).and_then(|(faulty, right)| {
            difference(variable.name.clone(), faulty, right, &recordings[0])
        });
        if is_on_both || effect.is_some() && !is_passed {
            return Some(Reason { effect, is_passed, ..Reason::default() });
        }
    }

    // The test that first goes another way, before any value differs.
    let [steps, right_steps] = recordings.each_ref().map(|recording| &recording.steps);
    let until = changes[0].get(alike).map_or(steps.len(), |change| change.0);
    let parting =
        steps.iter().zip(right_steps).position(|(faulty, right)| faulty.line != right.line);
    let is_edited_test = |&step: &usize| {
        let line = flows[0].line(steps[step].line);
        edited[0].contains(&steps[step].line)
            && line.is_test
            && !line.is_loop
            && line.sets.is_empty()
    };
    // An added line would make all later ones differ.
    let step = parting.filter(|_| edited[0] == edited[1]).and_then(|next| next.checked_sub(1));
    let step = step.filter(|&step| step <= until).filter(is_edited_test);
    let mut values = step.map_or(Vec::new(), |step| values_at(&recordings[0], step, texts[0]));
    values.retain(|value| !value.ends_with([']', '}']));
    Some(Reason { values, ..Reason::default() })
}

/// Those that each text has and the other lacks, counted from 1. None if they were only moved.
fn edited_lines(texts: [&Syntax; 2]) -> [Vec<usize>; 2] {
    let [old, new] = texts.map(|syntax| syntax.text().lines().collect::<Vec<_>>());
    let (mut removed, mut added) = (Vec::new(), Vec::new());
    for op in capture_diff_slices(Algorithm::Myers, &old, &new) {
        if old[op.old_range()] != new[op.new_range()] {
            removed.extend(op.old_range());
            added.extend(op.new_range());
        }
    }
    let is_move =
        removed.iter().map(|&at| old[at].trim()).eq(added.iter().map(|&at| new[at].trim()));
    [removed, added].map(|lines| lines.into_iter().filter(|_| !is_move).map(|at| at + 1).collect())
}

/// The outermost part of a variable that differs and is short enough to quote.
fn difference(
    name: String,
    faulty: &Value,
    right: &Value,
    recording: &Recording,
) -> Option<[String; 3]> {
    let [own_text, right_text] = [faulty, right].map(|value| recording.shown(value));
    if own_text.len().max(right_text.len()) <= LONGEST_VALUE {
        let is_telling = faulty != right && !faulty.is_null() && !right.is_null();
        return is_telling.then_some([name, own_text, right_text]);
    }
    let (faulty, right) = (faulty.as_array()?, right.as_array()?);
    match faulty.iter().zip(right).position(|(faulty, right)| faulty != right) {
        Some(at) => difference(format!("{name}[{at}]"), &faulty[at], &right[at], recording),
        None if faulty.len().max(right.len()) < recording.width => {
            difference(format!("len({name})"), &faulty.len().into(), &right.len().into(), recording)
        }
        None => None,
    }
}
