//! Which of a round's edits make a draft better. Most are out after a few runs.
//!
//! 1. Each is run on a few probes that the draft fails, and that reach the edited block. One
//!    that passes those is run on until it fails, since most rounds that end a search end there.
//! 2. Those that do better there are run on a sample of the rest.
//! 3. The best of those are run on every probe.

use super::RepairTask;
use super::aim::Aimed;
use super::draft::Draft;
use super::marks::{Mark, StagedInput, enters_dead_branch, penalty, wrong_stage};
use crate::check::Result;
use crate::check::build::Compiled;
use crate::check::diagnose::Kind;

/// An edit's first probes: so many of the earliest stage that is wrong, and as many of the later ones.
const FIRST_PROBES: usize = 3;
/// One probe in this many is in the sample.
const SAMPLE_STEP: usize = 6;
/// The sample has probes that the draft passes too, so it says more than the first probes do.
const SAMPLE_WEIGHT: i64 = 2;
const FINALISTS: usize = 6;
/// More go on that gain nothing yet, but lead into a branch that never ran.
const FINALISTS_IN_DEAD_BRANCH: usize = 2;

pub struct Screen<'a> {
    task: &'a RepairTask,
    /// The cheapest first.
    edits: &'a [Aimed],
    candidates: &'a [Compiled],
    /// For each edit, by their places among the probes.
    first_probes: Vec<Vec<usize>>,
    /// Of the edits that have been run so far.
    results: Vec<FirstResult>,
}

enum FirstResult {
    DoesNotCompile,
    /// With its marks on its first probes.
    Fails(Vec<Mark>),
    /// With its marks on every probe.
    Passes(Vec<Mark>),
}

impl<'a> Screen<'a> {
    pub fn new(
        task: &'a RepairTask,
        draft: &Draft,
        edits: &'a [Aimed],
        candidates: &'a [Compiled],
        probes: &[StagedInput],
    ) -> Self {
        let first_probes =
            edits.iter().map(|edit| first_probes(draft, probes, edit.block)).collect();
        Self { task, edits, candidates, first_probes, results: Vec::new() }
    }

    /// The place of the next edit that passes every probe, and its marks.
    pub fn next_to_pass(&mut self, probes: &[StagedInput]) -> Result<Option<(usize, Vec<Mark>)>> {
        let left: Vec<usize> = (self.results.len()..self.edits.len()).collect();
        let passes = |result: &FirstResult| matches!(result, FirstResult::Passes(_));
        let results = self.task.host().map_until(
            &left,
            |&edit, _| self.first_result(edit, probes),
            passes,
        )?;
        let found = match results.last() {
            Some(FirstResult::Passes(marks)) => Some((left[results.len() - 1], marks.clone())),
            _ => None,
        };
        self.results.extend(results);
        Ok(found)
    }

    fn first_result(&self, edit: usize, probes: &[StagedInput]) -> Result<FirstResult> {
        let Some(candidate) = self.candidates[edit].as_deref() else {
            return Ok(FirstResult::DoesNotCompile);
        };
        let first_probes = self.first_probes[edit].iter().map(|&at| &probes[at]);
        let first = self.task.mark(candidate, first_probes, u32::MAX)?;
        if penalty(&first) > 0 {
            return Ok(FirstResult::Fails(first));
        }
        // The last probes are the hardest.
        let mut all = self.task.mark(candidate, probes.iter().rev(), 0)?;
        all.reverse();
        Ok(if penalty(&all) > 0 { FirstResult::Fails(first) } else { FirstResult::Passes(all) })
    }

    /// Once no edit is left that passes: the places of the best of the others, with their marks.
    pub fn finalists(
        self,
        draft: &Draft,
        probes: &[StagedInput],
    ) -> Result<Vec<(usize, Vec<Mark>)>> {
        let Self { task, edits, candidates, first_probes, results } = self;
        let (mut gaining, mut in_dead_branch) = (Vec::new(), Vec::new());
        for (edit, result) in results.into_iter().enumerate() {
            let FirstResult::Fails(marks) = result else { continue };
            let before = penalty(first_probes[edit].iter().map(|&place| &draft.marks[place]));
            let change = i64::from(penalty(&marks)) - i64::from(before);
            if change < 0 {
                gaining.push((change, edit));
            } else if edits[edit].edit.is_within_a_line()
                && enters_dead_branch(&draft.marks, &marks)
            {
                in_dead_branch.push((change, edit));
            }
        }
        let program = |edit: usize| candidates[edit].as_deref().expect("one that has been run");
        if gaining.len() > FINALISTS {
            let pairs = probes.iter().zip(&draft.marks).step_by(SAMPLE_STEP);
            let (sample, marks): (Vec<_>, Vec<_>) =
                pairs.filter(|(probe, _)| probe.is_short()).unzip();
            let before = penalty(marks);
            gaining = task.host().map(&gaining, |&(change, edit)| {
                let after = penalty(&task.mark(program(edit), sample.clone(), before)?);
                Ok((change + SAMPLE_WEIGHT * (i64::from(after) - i64::from(before)), edit))
            })?;
            gaining.retain(|&(change, _)| change < 0);
        }
        for (chosen, most) in
            [(&mut gaining, FINALISTS), (&mut in_dead_branch, FINALISTS_IN_DEAD_BRANCH)]
        {
            chosen.sort_unstable();
            chosen.truncate(most);
        }
        task.host().map(&[gaining, in_dead_branch].concat(), |&(change, edit)| {
            // What leads into a branch that never ran may do worse at first.
            let most = if change < 0 { penalty(&draft.marks) } else { u32::MAX };
            Ok((edit, task.mark(program(edit), probes, most)?))
        })
    }
}

/// Failed probes that an edit in this block could mend, by their places.
fn first_probes(draft: &Draft, probes: &[StagedInput], block: Option<usize>) -> Vec<usize> {
    let mut failed: Vec<usize> = (0..probes.len()).collect();
    failed.retain(|&place| draft.marks[place].fails());
    failed.sort_by_key(|&place| (!draft.marks[place].may_reach(block), !probes[place].is_short()));
    let is_telling =
        |&place: &usize| draft.marks[place].may_reach(block) && probes[place].is_short();
    failed.truncate(failed.partition_point(is_telling).max(2));

    let stage = wrong_stage(probes, &draft.marks);
    let of_stage = failed.partition_point(|&place| Some(probes[place].stage) == stage);
    let rest = failed.split_off(of_stage.min(FIRST_PROBES));
    failed.extend(rest.iter().step_by(rest.len().div_ceil(FIRST_PROBES).max(1)));
    // A run that burns all its fuel costs as much as many others.
    if failed.iter().all(|&place| draft.marks[place].stop == Some(Kind::EndlessLoop)) {
        failed.truncate(2);
    }
    failed
}
