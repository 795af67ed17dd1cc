//! The search, a fault at a time.
//!
//! ```text
//! until a draft is confirmed, or nothing has climbed for some rounds:
//!     take the lead that is least in doubt, and screen its next edits
//!     the best few that gain become leads, and each round adds to the doubt of its own
//! ```
//!
//! A round's size is fixed, and the cores only share it out, so their number changes no result.

use std::collections::HashSet;

use super::aim::{self, Aimed, Effect, History, hash};
use super::confirm::{Confirmation, confirm};
use super::draft::Draft;
use super::lot::{Lot, Workshop};
use super::marks::{Mark, Probe, broken, lack, mended};
use super::screen::{Screen, wakes_a_branch};
use crate::check::causes::Urgency;
use crate::check::error::Result;
use crate::check::judge::Tests;
use crate::check::program::Harnessed;
use crate::problem::Input;

const MOST_EDITS: usize = 5;
/// Of one round.
const MOST_NEW_LEADS: usize = 3;
const ROUND_WITHOUT_HARNESS: usize = 8;
/// A search that gets so far is likely to go on long enough for that to pay.
const ROUND_OF_PRECOMPILING: u32 = 3;
/// An edit that halves what is lacking is nearly always right, so its lead has done its work.
const DOUBT_WHEN_OUTDONE: u32 = 2;
/// How many rounds in a row may find nothing better than the best so far.
const PATIENCE: u32 = 12;

pub struct Search<'a> {
    shop: Workshop<'a>,
    tests: &'a Tests,
    pub probes: Vec<Probe>,
    /// The inputs that a real run has failed.
    failures: Vec<Input>,
    history: History,
    /// The hashes of texts.
    tried: HashSet<u64>,
    /// The marks of the text that it started from.
    pub first_marks: Vec<Mark>,
    least_lack: u32,
    rounds: u32,
    idle_rounds: u32,
    /// The draft that mends most, and breaks nothing.
    pub partial: Option<Draft>,
}

/// A draft to go on from.
struct Lead {
    draft: Draft,
    doubt: u32,
    rounds: u32,
    /// Those that are left. They are made when the search first comes here.
    edits: Option<Vec<Aimed>>,
}

impl<'a> Search<'a> {
    pub fn new(shop: Workshop<'a>, tests: &'a Tests) -> Self {
        let mut probes = Probe::all(shop.task.problem);
        probes.extend(shop.task.failures.iter().cloned().map(Probe::of_failure));
        Self {
            shop,
            tests,
            probes,
            failures: shop.task.failures.clone(),
            history: History::new(),
            tried: HashSet::new(),
            first_marks: Vec::new(),
            least_lack: u32::MAX,
            rounds: 0,
            idle_rounds: 0,
            partial: None,
        }
    }

    /// A draft that has been confirmed. `None` if it has given up.
    pub fn run(&mut self, mut start: Draft) -> Result<Option<Draft>> {
        let lot = self.survey(&mut start)?;
        if lack(&start.marks) == 0
            && !start.steps.is_empty()
            && self.confirms(&mut start, lot.harnessed(0))?
        {
            return Ok(Some(start));
        }
        self.tried.insert(hash(&start.text));
        (self.first_marks, self.least_lack) = (start.marks.clone(), lack(&start.marks));
        let mut leads = vec![Lead { draft: start, doubt: 0, rounds: 0, edits: None }];
        while self.idle_rounds < PATIENCE && self.least_lack > 0 && !leads.is_empty() {
            leads.sort_by_key(|lead| (lead.doubt + lead.rounds, lack(&lead.draft.marks)));
            let mut lead = leads.remove(0);
            if let Some(repaired) = self.round(&mut lead, &mut leads)? {
                return Ok(Some(repaired));
            } else if lead.edits.as_ref().is_some_and(|left| !left.is_empty()) {
                leads.push(lead);
            }
        }
        Ok(None)
    }

    /// Marks the first draft, and gives up the harness if it is seen to fare otherwise there.
    fn survey(&mut self, start: &mut Draft) -> Result<Lot<'a>> {
        let lot = if self.shop.has_harness && start.steps.is_empty() {
            Lot::of_unwrapped(self.shop)?
        } else {
            Lot::build(self.shop, &[&start.text])?
        };
        let marks = lot.mark(&[self.probes.iter().collect()])?.remove(0);
        let mut causes = self.shop.task.causes.iter();
        let is_answering = causes.all(|cause| cause.kind.urgency() == Urgency::SpoilsTheAnswer);
        let is_faithful = marks.as_ref().is_some_and(|marks| {
            let hides_the_fault = lack(marks) == 0 && start.steps.is_empty();
            let adds_a_fault = is_answering && marks.iter().all(|mark| mark.stop.is_some());
            !hides_the_fault && !adds_a_fault
        });
        if self.shop.has_harness && !is_faithful {
            self.shop.has_harness = false;
            return self.survey(start);
        }
        start.marks = marks.unwrap_or_else(|| self.probes.iter().map(Mark::unanswered).collect());
        Ok(lot)
    }

    fn round(&mut self, lead: &mut Lead, leads: &mut Vec<Lead>) -> Result<Option<Draft>> {
        self.catch_up(&mut lead.draft);
        let (edits, drafts) = self.next_edits(lead)?;
        let texts: Vec<&str> = drafts.iter().map(|draft| draft.text.as_str()).collect();
        let lot = self.build_round(&texts)?;
        let mut screen = Screen::new(&lot, &lead.draft, &edits, &self.probes);
        let mut finalists = Vec::new();
        while let Some((place, marks)) = screen.next_flawless(&self.probes)? {
            let mut draft = Draft { marks, ..drafts[place].clone() };
            if self.confirms(&mut draft, lot.harnessed(place))? {
                return self.pruned(draft).map(Some);
            }
            finalists.push((place, draft.marks));
        }
        self.catch_up(&mut lead.draft);
        finalists.extend(screen.finalists(&lead.draft, &self.probes, &mut self.history)?);
        let before = &lead.draft.marks;
        finalists.sort_by_key(|(place, marks)| {
            (lack(marks) + 2 * broken(before, marks), drafts[*place].cost())
        });
        lead.rounds += 1;
        self.idle_rounds += 1;

        let mut better: Vec<Draft> = Vec::new();
        for (place, marks) in finalists {
            let draft = Draft { marks, ..drafts[place].clone() };
            let gains = lack(&draft.marks) < lack(before) || wakes_a_branch(before, &draft.marks);
            let is_alike =
                |other: &Draft| other.marks.iter().zip(&draft.marks).all(|(a, b)| a.lack == b.lack);
            if gains && lack(&draft.marks) > 0 && !better.iter().any(is_alike) {
                self.offer_as_partial(&draft);
                better.push(draft);
            }
        }
        better.retain(|draft| draft.edit_count() < MOST_EDITS);
        let is_outdone = better.iter().any(|draft| 2 * lack(&draft.marks) < lack(before));
        better.sort_by_key(|draft| !wakes_a_branch(before, &draft.marks));
        for draft in better.into_iter().take(MOST_NEW_LEADS) {
            let doubt = lead.doubt + self.doubt(before, &draft.marks);
            leads.push(Lead { draft, doubt, rounds: 0, edits: None });
        }
        if is_outdone {
            lead.doubt += DOUBT_WHEN_OUTDONE;
        }
        Ok(None)
    }

    fn build_round(&mut self, texts: &[&str]) -> Result<Lot<'a>> {
        let shop @ Workshop { task, cores, is_late, has_harness } = self.shop;
        self.rounds += 1;
        if self.rounds != ROUND_OF_PRECOMPILING || !has_harness {
            return Lot::build(shop, texts);
        }
        let (lot, precompiled) =
            cores.join(|| Lot::build(shop, texts), || task.bench.precompile_headers(is_late));
        precompiled.and(lot)
    }

    /// A draft is taken to pass the probes that have been added since it was marked.
    fn catch_up(&self, draft: &mut Draft) {
        draft.marks.resize(self.probes.len(), Mark::default());
    }

    /// A round's worth, the cheapest first, each with the draft that it makes.
    fn next_edits(&mut self, lead: &mut Lead) -> Result<(Vec<Aimed>, Vec<Draft>)> {
        let Workshop { task, is_late, has_harness, .. } = self.shop;
        let left = match &mut lead.edits {
            Some(left) => left,
            none => {
                none.insert(aim::edits(task, &lead.draft, &self.probes, &self.history, is_late)?)
            }
        };
        let size = match &task.bench.language().repair {
            // The likeliest edits usually mend the next fault, so a lead's first rounds are short.
            Some((_, batching)) if has_harness => {
                batching.size >> 2_u32.saturating_sub(lead.rounds)
            }
            _ => ROUND_WITHOUT_HARNESS,
        };
        let mut chosen = Vec::new();
        while chosen.len() < size
            && let Some(aimed) = left.pop()
        {
            let draft = lead.draft.after(&aimed.edit);
            if self.history.get(&aimed.key) != Some(&Effect::Refused)
                && task.bench.wrapped_again(&draft.text).is_some()
                && self.tried.insert(hash(&draft.text))
            {
                chosen.push((aimed, draft));
            }
        }
        chosen.sort_by_key(|(aimed, _)| aimed.edit.cost);
        Ok(chosen.into_iter().unzip())
    }

    /// Many wrong edits gain a little. Few gain much, break nothing, and beat all before them.
    fn doubt(&mut self, before: &[Mark], after: &[Mark]) -> u32 {
        let gain = lack(before).saturating_sub(lack(after));
        let is_best = lack(after) < self.least_lack;
        let is_slight = gain * 8 < lack(before);
        if is_best {
            self.least_lack = lack(after);
            if !is_slight {
                self.idle_rounds = 0;
            }
        }
        if wakes_a_branch(before, after) {
            return u32::from(!is_best);
        }
        let breaks =
            u32::from(broken(before, after) > 0) + u32::from(broken(before, after) * 2 > gain);
        u32::from(!is_best) + u32::from(is_slight) + breaks
    }

    fn offer_as_partial(&mut self, draft: &Draft) {
        let mends = |draft: &Draft| mended(&self.probes, &self.first_marks, &draft.marks).len();
        // More edits than that are likelier to hide a fault than to mend one.
        let is_plain = draft.edit_count() <= mends(draft) + 1;
        if is_plain && mends(draft) > self.partial.as_ref().map_or(0, mends) {
            self.partial = Some(draft.clone());
        }
    }

    /// If real runs reject the draft, the input that did becomes a probe, which it is known to fail.
    fn confirms(&mut self, draft: &mut Draft, harnessed: Option<Harnessed>) -> Result<bool> {
        match confirm(self.shop, &draft.text, harnessed, &self.failures, self.tests)? {
            Confirmation::Passed => return Ok(true),
            Confirmation::Failed(Some(input)) if !self.failures.contains(&input) => {
                self.failures.push(input.clone());
                let probe = Probe::of_failure(input);
                self.catch_up(draft);
                draft.marks.push(Mark { stop: None, ..Mark::unanswered(&probe) });
                self.probes.push(probe);
            }
            Confirmation::Failed(_) => {}
        }
        Ok(false)
    }

    /// Without the steps that prove needless, as far as time allows.
    fn pruned(&mut self, draft: Draft) -> Result<Draft> {
        match self.shorter(&draft) {
            Err(error) if !(self.shop.is_late)() => Err(error),
            shorter => Ok(shorter.ok().flatten().unwrap_or(draft)),
        }
    }

    fn shorter(&mut self, draft: &Draft) -> Result<Option<Draft>> {
        let mut tries: Vec<(usize, Draft)> = Vec::new();
        for step in (0..draft.steps.len()).rev() {
            // Without its last edit, it is a lead, which is known to fail.
            let is_lead = step + 1 == draft.steps.len() && !draft.steps[step].is_repeat;
            let without = draft.without(step).filter(|_| !is_lead);
            tries.extend(without.map(|without| (step, without)));
        }
        let texts: Vec<&str> = tries.iter().map(|(_, without)| without.text.as_str()).collect();
        let marks = Lot::build(self.shop, &texts)?
            .mark(&vec![self.probes.iter().collect(); texts.len()])?;
        let mut is_needless =
            marks.iter().map(|marks| marks.as_ref().is_some_and(|own| lack(own) == 0));
        tries.retain(|_| is_needless.next() == Some(true));

        // Two may each be needless only because the other is there.
        let without_all =
            tries.iter().try_fold(draft.clone(), |left, &(step, _)| left.without(step));
        let without_all = without_all.filter(|_| tries.len() > 1);
        for mut shorter in without_all.into_iter().chain(tries.pop().map(|(_, without)| without)) {
            let harnessed = Lot::build(self.shop, &[&shorter.text])?.harnessed(0);
            if self.confirms(&mut shorter, harnessed)? {
                return Ok(Some(shorter));
            }
        }
        Ok(None)
    }
}
