//! Which of a round's edits make a draft better. Most are out after a few runs.
//!
//! 1. Each is run on a few probes that the draft fails, and that reach the edited block.
//! 2. Those that do better there are run on a sample of the rest.
//! 3. The best of those are run on every probe.

use std::cmp::{Ordering, Reverse};

use super::aim::{Aimed, Effect, History};
use super::draft::Draft;
use super::edits::Edit;
use super::lot::Lot;
use super::marks::{Mark, Probe, lack, wrong_stage};
use crate::check::error::Result;

/// From the earliest stage that is wrong, and as many again from the later ones.
const WITNESSES: usize = 3;
/// One probe in this many is in the sample.
const SAMPLE_STEP: usize = 6;
const FINALISTS: usize = 6;
const FINALISTS_WITHOUT_HARNESS: usize = 2;
/// Of the edits that gain nothing yet, but lead into a branch that never ran.
const WAKERS: usize = 2;

/// The finalists' places among the `edits`, with their marks.
pub fn screen(
    lot: &Lot,
    draft: &Draft,
    edits: &[Aimed],
    probes: &[Probe],
    history: &mut History,
) -> Result<Vec<(usize, Vec<Mark>)>> {
    let mark = |picked: &[Vec<usize>]| {
        let as_probes = |places: &Vec<usize>| places.iter().map(|&place| &probes[place]).collect();
        lot.mark(&picked.iter().map(as_probes).collect::<Vec<_>>())
    };
    let gain = |places: &[usize], marks: &[Mark]| {
        i64::from(lack(places.iter().map(|&place| &draft.marks[place]))) - i64::from(lack(marks))
    };
    let only_for = |chosen: &[usize], places: &[usize]| -> Vec<Vec<usize>> {
        let pick = |edit| if chosen.contains(&edit) { places.to_vec() } else { Vec::new() };
        (0..edits.len()).map(pick).collect()
    };

    let witnesses: Vec<_> = edits.iter().map(|edit| witnesses(draft, probes, edit.block)).collect();
    let mut gains = vec![0; edits.len()];
    let (mut hopefuls, mut wakers) = (Vec::new(), Vec::new());
    for (edit, marks) in mark(&witnesses)?.into_iter().enumerate() {
        let Some(marks) = marks else {
            history.insert(edits[edit].key, Effect::Refused);
            continue;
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
    for (edit, marks) in mark(&only_for(&[sampled, &wakers].concat(), &sample))?.iter().enumerate()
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
    failed
}

/// Whether a block that no probe reached is now reached. Its own faults may hide the gain.
pub fn wakes_a_branch(before: &[Mark], after: &[Mark]) -> bool {
    let count = |marks: &[Mark]| marks.iter().map(|mark| mark.reached.len()).max().unwrap_or(0);
    let is_woken = |block| {
        before.iter().all(|mark| !mark.may_reach(Some(block)))
            && after.iter().any(|mark| mark.stop.is_none() && mark.may_reach(Some(block)))
    };
    count(before) == count(after) && (0..count(after)).any(is_woken)
}
