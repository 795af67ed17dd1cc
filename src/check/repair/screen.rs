//! Which of a round's edits make a draft better. Most are out after a few runs.
//!
//! 1. Each is run on a few probes that the draft fails, and that reach the edited block. One
//!    that passes those is run on until it fails, since most rounds that end a search end there.
//! 2. Those that do better there are run on a sample of the rest.
//! 3. The best of those are run on every probe.

use std::cmp::{Ordering, Reverse};

use super::aim::{Aimed, Effect, History};
use super::draft::Draft;
use super::edits::Edit;
use super::lot::Lot;
use super::marks::{Mark, Probe, block_count, lack, wrong_stage};
use crate::check::error::Result;
use crate::check::process::Cancelled;

/// From the earliest stage that is wrong, and as many again from the later ones.
const WITNESSES: usize = 3;
/// One probe in this many is in the sample.
const SAMPLE_STEP: usize = 6;
const FINALISTS: usize = 6;
const FINALISTS_WITHOUT_HARNESS: usize = 2;
/// Of the edits that gain nothing yet, but lead into a branch that never ran.
const WAKERS: usize = 2;

pub struct Screen<'a> {
    lot: &'a Lot<'a>,
    /// The cheapest first.
    edits: &'a [Aimed],
    /// For each edit, by their places among the probes.
    witnesses: Vec<Vec<usize>>,
    /// Of the edits that have been run so far.
    looks: Vec<Look>,
}

/// How an edit did on its witnesses.
enum Look {
    Refused,
    Witnessed(Vec<Mark>),
    /// With its marks on every probe.
    Flawless(Vec<Mark>),
}

impl<'a> Screen<'a> {
    pub fn new(lot: &'a Lot, draft: &Draft, edits: &'a [Aimed], probes: &[Probe]) -> Self {
        let witnesses = edits.iter().map(|edit| witnesses(draft, probes, edit.block)).collect();
        Self { lot, edits, witnesses, looks: Vec::new() }
    }

    /// The place of the next edit that passes every probe, and its marks.
    pub fn next_flawless(&mut self, probes: &[Probe]) -> Result<Option<(usize, Vec<Mark>)>> {
        let left: Vec<usize> = (self.looks.len()..self.edits.len()).collect();
        let look = |&edit: &usize, cancelled: Cancelled| self.look(edit, probes, cancelled);
        let is_last = |look: &Result<Look>| matches!(look, Err(_) | Ok(Look::Flawless(_)));
        let mut flawless = None;
        for look in self.lot.shop.cores.map_until(&left, look, is_last) {
            if let Ok(Look::Flawless(marks)) = &look {
                flawless = Some((self.looks.len(), marks.clone()));
            }
            self.looks.push(look?);
        }
        Ok(flawless)
    }

    fn look(&self, edit: usize, probes: &[Probe], cancelled: Cancelled) -> Result<Look> {
        let picked: Vec<&Probe> = self.witnesses[edit].iter().map(|&at| &probes[at]).collect();
        let Some(witnessed) = self.lot.mark_text(edit, &picked)? else { return Ok(Look::Refused) };
        if lack(&witnessed) > 0 {
            return Ok(Look::Witnessed(witnessed));
        }
        let mut marks: Vec<Mark> = Vec::new();
        // The last probes are the hardest.
        for probe in probes.iter().rev() {
            marks.extend(self.lot.mark_text(edit, &[probe])?.into_iter().flatten());
            if marks.last().is_some_and(Mark::fails) || cancelled() {
                return Ok(Look::Witnessed(witnessed));
            }
        }
        marks.reverse();
        Ok(Look::Flawless(marks))
    }

    /// Once no flawless edit is left: the places of the best of the others, with their marks.
    pub fn finalists(
        self,
        draft: &Draft,
        probes: &[Probe],
        history: &mut History,
    ) -> Result<Vec<(usize, Vec<Mark>)>> {
        let Self { lot, edits, witnesses, looks } = self;
        let mark = |picked: &[Vec<usize>]| {
            let as_probes =
                |places: &Vec<usize>| places.iter().map(|&place| &probes[place]).collect();
            lot.mark(&picked.iter().map(as_probes).collect::<Vec<_>>())
        };
        let gain = |places: &[usize], marks: &[Mark]| {
            i64::from(lack(places.iter().map(|&place| &draft.marks[place])))
                - i64::from(lack(marks))
        };
        let only_for = |chosen: &[usize], places: &[usize]| -> Vec<Vec<usize>> {
            let pick = |edit| if chosen.contains(&edit) { places.to_vec() } else { Vec::new() };
            (0..edits.len()).map(pick).collect()
        };

        let mut gains = vec![0; edits.len()];
        let (mut hopefuls, mut wakers) = (Vec::new(), Vec::new());
        for (edit, look) in looks.into_iter().enumerate() {
            let marks = match look {
                Look::Witnessed(marks) => marks,
                Look::Flawless(_) => continue,
                Look::Refused => {
                    history.insert(edits[edit].key, Effect::Refused);
                    continue;
                }
            };
            gains[edit] = gain(&witnesses[edit], &marks);
            if gains[edit] > 0 {
                hopefuls.push(edit);
            } else if is_within_a_line(&edits[edit].edit) && wakes_a_branch(&draft.marks, &marks) {
                wakers.push(edit);
            }
            history.insert(edits[edit].key, effect(gains[edit]));
        }

        let mut sample: Vec<usize> = (0..probes.len()).step_by(SAMPLE_STEP).collect();
        sample.retain(|&place| probes[place].is_short());
        let finalists = if lot.shop.has_harness { FINALISTS } else { FINALISTS_WITHOUT_HARNESS };
        let sampled = if hopefuls.len() > finalists { &hopefuls[..] } else { &[] };
        for (edit, marks) in
            mark(&only_for(&[sampled, &wakers].concat(), &sample))?.iter().enumerate()
        {
            if let Some(marks) = marks {
                gains[edit] += 2 * gain(&sample, marks);
                history.insert(edits[edit].key, effect(gains[edit]));
            }
        }
        hopefuls.retain(|&edit| gains[edit] > 0);
        for (chosen, most) in [(&mut hopefuls, finalists), (&mut wakers, WAKERS)] {
            chosen.sort_by_key(|&edit| (Reverse(gains[edit]), edits[edit].edit.cost));
            chosen.truncate(most);
        }

        let all: Vec<usize> = (0..probes.len()).collect();
        let marks = mark(&only_for(&[hopefuls, wakers].concat(), &all))?.into_iter().enumerate();
        Ok(marks.filter_map(|(edit, marks)| Some((edit, marks?))).collect())
    }
}

/// Any other may give the blocks new numbers.
fn is_within_a_line(edit: &Edit) -> bool {
    matches!(&edit.splices[..], [only] if !only.text.is_empty() && !only.text.contains('\n'))
}

fn effect(gain: i64) -> Effect {
    match gain.cmp(&0) {
        Ordering::Greater => Effect::Helped,
        Ordering::Equal => Effect::None,
        Ordering::Less => Effect::Hurt,
    }
}

/// Failed probes that an edit in this block could mend, by their places.
fn witnesses(draft: &Draft, probes: &[Probe], block: Option<usize>) -> Vec<usize> {
    let mut failed: Vec<usize> = (0..probes.len()).collect();
    failed.retain(|&place| draft.marks[place].fails());
    failed.sort_by_key(|&place| (!draft.marks[place].may_reach(block), !probes[place].is_short()));
    let is_telling =
        |&place: &usize| draft.marks[place].may_reach(block) && probes[place].is_short();
    failed.truncate(failed.partition_point(is_telling).max(2));

    let stage = wrong_stage(probes, &draft.marks);
    let of_stage = failed.partition_point(|&place| Some(probes[place].stage) == stage);
    let rest = failed.split_off(of_stage.min(WITNESSES));
    failed.extend(rest.iter().step_by(rest.len().div_ceil(WITNESSES).max(1)));
    // A run that burns all its fuel costs as much as many others.
    if failed.iter().all(|&place| draft.marks[place].stop == Some("endless-loop")) {
        failed.truncate(2);
    }
    failed
}

/// Whether a block that no probe reached is now reached. Its own faults may hide the gain.
pub fn wakes_a_branch(before: &[Mark], after: &[Mark]) -> bool {
    let is_woken = |block| {
        before.iter().all(|mark| !mark.may_reach(Some(block)))
            && after.iter().any(|mark| mark.stop.is_none() && mark.may_reach(Some(block)))
    };
    block_count(before) == block_count(after) && (0..block_count(after)).any(is_woken)
}
