//! Why each edit of a repair is needed. The program with every other edit has just that fault, so
//! its recording is held against the mended one's, up to where they first differ.

use std::ops::Range;

use serde_json::Value;

use super::draft::Draft;
use super::marks::StagedInput;
use super::{Repair, RepairTask};
use crate::check::judge::Runner;
use crate::check::record::{Budget, Recorder, Recording, Variable, shown, values_at};
use crate::check::syntax::Syntax;
use crate::check::{CheckError, Result};
use crate::problem::Input;

/// It must fit in a sentence twice.
const LONGEST_VALUE: usize = 26;

#[derive(Default)]
pub struct Reason {
    /// That of the kind of edit.
    pub kind: &'static str,
    /// In the learner's source.
    pub line: usize,
    /// The numbers on the line when the edit first matters, such as `i = 0`.
    pub values: Vec<String>,
    /// A name that the line then sets, and its value without the edit and with it.
    pub effect: Option<[String; 3]>,
}

/// In the order of the diff. An edit that the runs show nothing of has only its kind and its line.
pub fn of(
    task: &RepairTask,
    draft: &Draft,
    repair: &Repair,
    probes: &[StagedInput],
) -> Result<Vec<Reason>> {
    let edits: Vec<usize> =
        (0..draft.steps.len()).filter(|&step| !draft.steps[step].is_repeat).collect();
    let mended = task.builder.language().parse(draft.text.as_str());
    let mut reasons = task.host().map(&edits, |&step| {
        let faulty = draft.without(step);
        let others = faulty.as_ref().map(|faulty| super::repair_of(task, faulty, 0).faulty_lines);
        let own_line = repair
            .faulty_lines
            .iter()
            .find(|line| others.as_ref().is_none_or(|others| !others.contains(line)));
        let seen = match faulty
            .filter(|_| own_line.is_some())
            .map(|faulty| compare(task, &faulty, &mended, probes))
        {
            None | Some(Err(CheckError::PastDeadline)) => None,
            Some(seen) => seen?,
        };
        let (kind, line) = (draft.steps[step].reason, own_line.copied().unwrap_or(0));
        Ok(Reason { kind, line, ..seen.unwrap_or_default() })
    })?;
    reasons.sort_by_key(|reason| reason.line);
    Ok(reasons)
}

fn compare(
    task: &RepairTask,
    faulty: &Draft,
    mended: &Syntax,
    probes: &[StagedInput],
) -> Result<Option<Reason>> {
    let lines = edited_lines(&faulty.text, mended.text());
    // Where lines were moved, no one of them is the edit's.
    if lines.len() != 1 {
        return Ok(None);
    }
    let Some(program) = task.build_all(&[&faulty.text])?.remove(0) else { return Ok(None) };
    let runner = Runner::new(task.host(), program, task.limits).read_by(task.reader);
    let inputs = task.failures.iter().chain(probes.iter().map(|probe| &probe.input));
    let Some(failure) = runner.first_failure(inputs.cloned())? else { return Ok(None) };
    let syntax = task.builder.language().parse(faulty.text.as_str());
    let recorded = |syntax| record(task, syntax, &runner, &failure.input);
    let (Some(before), Some(after)) =
        task.host().both(|| recorded(&syntax), || recorded(mended))?
    else {
        return Ok(None);
    };

    let is_alike = |((_, name, value), (_, other_name, other)): &(Change, Change)| {
        (name, value) == (other_name, other)
    };
    let alike = before.changes().zip(after.changes()).take_while(is_alike).count();
    let (own, right) = (before.changes().nth(alike), after.changes().nth(alike));
    // The two may part at any time after the last change that they share.
    let since = alike
        .checked_sub(1)
        .and_then(|last| before.changes().nth(last))
        .map_or(0, |(step, ..)| step);
    let until = own.map_or(before.steps.len() - 1, |(step, ..)| step);
    let edited: Vec<usize> =
        (since..=until).filter(|&step| lines.contains(&before.steps[step].line)).collect();
    let [step] = edited[..] else { return Ok(None) };
    let effect = own.zip(right).filter(|(own, right)| own.0 == step && own.1 == right.1);
    let effect = effect
        .and_then(|(own, right)| difference(own.1.name.clone(), own.2, right.2, before.width));
    let mut values = values_at(&before, step, &syntax);
    values.retain(|value| value.ends_with(|letter: char| letter.is_ascii_digit()));
    Ok(Some(Reason { values, effect, ..Reason::default() }))
}

type Change<'a> = (usize, &'a Variable, &'a Value);

fn record(
    task: &RepairTask,
    syntax: &Syntax,
    plain: &Runner,
    input: &Input,
) -> Result<Option<Recording>> {
    let recorder = Recorder::alone(&task.builder, syntax, plain)?;
    recorder.map(|recorder| Ok(recorder.record(input, Budget::Longest)?.recording)).transpose()
}

/// Of the first text, counted from 1.
fn edited_lines(old: &str, new: &str) -> Range<usize> {
    let at_start = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
    let at_end =
        old.lines().rev().zip(new.lines().rev()).take_while(|(old, new)| old == new).count();
    at_start + 1..old.lines().count() - at_end + 1
}

/// The outermost part of a variable that differs and is short enough to quote.
fn difference(name: String, own: &Value, right: &Value, width: usize) -> Option<[String; 3]> {
    let [own_text, right_text] = [own, right].map(|value| shown(value, width));
    if own_text.len().max(right_text.len()) <= LONGEST_VALUE && !own.is_null() && !right.is_null() {
        return Some([name, own_text, right_text]);
    }
    let mut items = own.as_array()?.iter().zip(right.as_array()?).enumerate();
    let (index, (own, right)) = items.find(|(_, (own, right))| own != right)?;
    difference(format!("{name}[{index}]"), own, right, width)
}
