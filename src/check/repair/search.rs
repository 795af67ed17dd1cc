//! A best-first search, which mends one fault at a time.
//!
//! A *draft* is the source with some edits, and its *penalty* is the weight of the probes that it
//! fails. A *lead* is a draft that waits for more edits, and the one with the least *doubt* goes
//! first. Each round tries a batch of edits on that lead, and makes leads of the few that gain most.
//!
//! A round's size is fixed, and the cores only share it out, so their number changes no result.

use std::collections::HashSet;

use super::RepairTask;
use super::aim::{self, Aimed};
use super::confirm::{Confirmation, confirm};
use super::draft::Draft;
use super::idle::idle_lines;
use super::marks::wrong_stage;
use super::marks::{Mark, StagedInput, broken, enters_dead_branch, penalty, skips_a_block};
use super::screen::Screen;
use crate::check::Result;
use crate::check::judge::Tests;
use crate::problem::Input;

const MOST_EDITS: usize = 5;
/// Of one round.
const MOST_NEW_LEADS: usize = 3;
/// Taking out a statement that has a fault gains too, and leads nowhere.
const DOUBT_OF_DELETION: u32 = 3;
/// Many wrong edits gain a little, by luck: less than the penalty divided by this.
const SLIGHT_GAIN: u32 = 8;
/// A right edit seldom breaks a probe, so what is broken counts this many times more.
const BROKEN_WEIGHT: u32 = 2;
/// So many edits in a row may be tried with no clear gain. It counts work and not time, so that a
/// busy machine gives the same report.
const PATIENCE: usize = 420;
/// However much they gain. A repair that exists is nearly always found in half as many.
const MOST_ROUNDS: u32 = 10;
/// Drafts that pass under the harness, and are refused with no new input to learn from. Each costs
/// real builds.
const MOST_BLIND_FAILURES: u32 = 3;

pub struct Search<'a> {
    task: &'a RepairTask,
    tests: &'a Tests,
    pub probes: Vec<StagedInput>,
    /// The inputs that a real run has failed.
    failures: Vec<Input>,
    tried_texts: HashSet<String>,
    /// The marks of the text that it started from.
    pub first_marks: Vec<Mark>,
    least_penalty: u32,
    idle_edits: usize,
    rounds: u32,
    blind_failures: u32,
    /// How many inputs a confirmed draft has passed.
    pub passed: usize,
    /// The lead with the least penalty.
    pub best: Option<Draft>,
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
    pub fn new(task: &'a RepairTask, tests: &'a Tests) -> Self {
        let mut probes = StagedInput::all(task.problem);
        probes.extend(task.failures.iter().cloned().map(StagedInput::of_failure));
        Self {
            task,
            tests,
            probes,
            failures: task.failures.clone(),
            tried_texts: HashSet::new(),
            first_marks: Vec::new(),
            least_penalty: u32::MAX,
            idle_edits: 0,
            rounds: 0,
            blind_failures: 0,
            passed: 0,
            best: None,
        }
    }

    /// A draft that has been confirmed. `None` if it has given up.
    pub fn run(&mut self, start: Draft) -> Result<Option<Draft>> {
        let Some(mut start) = self.marked(vec![start], u32::MAX)?.pop() else { return Ok(None) };
        if penalty(&start.marks) == 0 && !start.steps.is_empty() && self.confirms(&mut start)? {
            return Ok(Some(start));
        }
        self.tried_texts.insert(start.text.clone());
        (self.first_marks, self.least_penalty) = (start.marks.clone(), penalty(&start.marks));
        let mut leads = vec![Lead { draft: start, doubt: 0, rounds: 0, edits: None }];
        while self.is_worth_going_on() && !leads.is_empty() {
            // However doubtful, the best so far gets one round.
            let least = leads.iter().map(|lead| penalty(&lead.draft.marks)).min();
            leads.sort_by_key(|Lead { draft, doubt, rounds, .. }| {
                let penalty = penalty(&draft.marks);
                (*rounds > 0 || Some(penalty) != least, doubt + rounds, penalty)
            });
            let mut lead = leads.remove(0);
            if let Some(repaired) = self.round(&mut lead, &mut leads)? {
                return Ok(Some(repaired));
            } else if lead.edits.as_ref().is_some_and(|left| !left.is_empty()) {
                leads.push(lead);
            }
            // An edit that halves the penalty is nearly always right, so its rivals are dropped.
            let trusted = leads.iter().filter(|lead| lead.doubt < DOUBT_OF_DELETION);
            let least = trusted.map(|lead| penalty(&lead.draft.marks)).min();
            leads.retain(|lead| least.is_none_or(|least| penalty(&lead.draft.marks) <= 2 * least));
        }
        Ok(None)
    }

    fn is_worth_going_on(&self) -> bool {
        self.least_penalty > 0
            && self.idle_edits < PATIENCE
            && self.rounds < MOST_ROUNDS
            && self.blind_failures < MOST_BLIND_FAILURES
    }

    fn round(&mut self, lead: &mut Lead, leads: &mut Vec<Lead>) -> Result<Option<Draft>> {
        self.catch_up(&mut lead.draft);
        let (edits, drafts) = self.next_edits(lead)?;
        let texts: Vec<&str> = drafts.iter().map(|draft| draft.text.as_str()).collect();
        // A search that needs a second round usually needs many.
        let candidates = if self.rounds == 1 && self.task.builder.has_slow_headers() {
            self.task.build_all_and_precompile(&texts)?
        } else {
            self.task.build_all(&texts)?
        };
        let screened = |place: usize, marks| Draft {
            marks,
            harnessed: candidates[place].clone(),
            ..drafts[place].clone()
        };
        let mut screen = Screen::new(self.task, &lead.draft, &edits, &candidates, &self.probes);
        let mut finalists = Vec::new();
        while let Some((place, marks)) = screen.next_to_pass(&self.probes)? {
            if skips_a_block(&self.first_marks, &marks) {
                continue;
            }
            let mut draft = screened(place, marks);
            let mut pruned = self.pruned(&draft)?;
            if pruned.steps.len() < draft.steps.len() && self.confirms(&mut pruned)? {
                return Ok(Some(pruned));
            } else if self.confirms(&mut draft)? {
                return Ok(Some(draft));
            } else if !self.is_worth_going_on() {
                return Ok(None);
            }
            finalists.push((place, draft.marks));
        }
        self.catch_up(&mut lead.draft);
        finalists.extend(screen.finalists(&lead.draft, &self.probes)?);
        let before = &lead.draft.marks;
        finalists.sort_by_key(|(place, marks)| {
            (penalty(marks) + BROKEN_WEIGHT * broken(before, marks), drafts[*place].cost())
        });
        lead.rounds += 1;
        self.rounds += 1;
        self.idle_edits += edits.len();

        let mut better: Vec<Draft> = Vec::new();
        for (place, marks) in finalists {
            let gains = penalty(&marks) < penalty(before) || enters_dead_branch(before, &marks);
            let is_alike =
                |other: &Draft| other.marks.iter().zip(&marks).all(|(a, b)| a.penalty == b.penalty);
            let skips = skips_a_block(&self.first_marks, &marks);
            if gains && !skips && penalty(&marks) > 0 && !better.iter().any(is_alike) {
                better.push(screened(place, marks));
            }
        }
        better.retain(|draft| draft.edits().len() < MOST_EDITS);
        better.sort_by_key(|draft| !enters_dead_branch(before, &draft.marks));
        for draft in better.into_iter().take(MOST_NEW_LEADS) {
            let is_shorter = draft.text.lines().count() < lead.draft.text.lines().count();
            let doubt =
                if is_shorter { DOUBT_OF_DELETION } else { self.doubt(before, &draft.marks) };
            let doubt = lead.doubt + doubt;
            let is_best = |best: &Draft| penalty(&draft.marks) < penalty(&best.marks);
            if !is_shorter && self.best.as_ref().is_none_or(is_best) {
                self.best = Some(draft.clone());
            }
            leads.push(Lead { draft, doubt, rounds: 0, edits: None });
        }
        Ok(None)
    }

    /// A draft is taken to pass the probes that have been added since it was marked.
    fn catch_up(&self, draft: &mut Draft) {
        draft.marks.resize(self.probes.len(), Mark::default());
    }

    /// A round's worth, the cheapest first, each with the draft that it makes.
    fn next_edits(&mut self, lead: &mut Lead) -> Result<(Vec<Aimed>, Vec<Draft>)> {
        let left = match &mut lead.edits {
            Some(left) => left,
            none => none.insert(aim::edits(self.task, &lead.draft, &self.probes)?),
        };
        let (_, batching) =
            self.task.builder.language().repair.as_ref().expect("a language that is searched");
        // The likeliest edits usually mend the next fault, so a lead gets a quarter of a batch, then
        // half, and then whole ones.
        let size = batching.size >> 2_u32.saturating_sub(lead.rounds);
        let size = size.min(PATIENCE - self.idle_edits);
        let mut chosen = Vec::new();
        while chosen.len() < size
            && let Some(aimed) = left.pop()
        {
            let draft = lead.draft.after(&aimed.edit);
            if !draft.has_second_thoughts()
                && self.task.text.wrapped_again(&draft.text).is_some()
                && idle_lines(&draft.text) <= idle_lines(&lead.draft.text)
                && self.tried_texts.insert(draft.text.clone())
            {
                chosen.push((aimed, draft));
            }
        }
        chosen.sort_by_key(|(aimed, draft)| (aimed.edit.cost, draft.text.len()));
        Ok(chosen.into_iter().unzip())
    }

    /// One for each sign of a wrong edit. A right one gains much, breaks nothing, and beats all before it.
    fn doubt(&mut self, before: &[Mark], after: &[Mark]) -> u32 {
        let gain = penalty(before).saturating_sub(penalty(after));
        let is_best = penalty(after) < self.least_penalty;
        let is_same_stage = wrong_stage(&self.probes, after) <= wrong_stage(&self.probes, before);
        let is_slight = is_same_stage && gain * SLIGHT_GAIN < penalty(before);
        self.least_penalty = self.least_penalty.min(penalty(after));
        if is_best && !is_slight {
            self.idle_edits = 0;
        }
        if enters_dead_branch(before, after) {
            return u32::from(!is_best);
        }
        let broken = broken(before, after);
        [!is_best, is_slight && broken > 0, broken > 0, broken * BROKEN_WEIGHT > gain]
            .into_iter()
            .map(u32::from)
            .sum()
    }

    /// If real runs reject the draft, the input that did becomes a probe, which it is known to fail.
    fn confirms(&mut self, draft: &mut Draft) -> Result<bool> {
        match confirm(self.task, draft, &self.failures, self.tests)? {
            Confirmation::Passed(count) => {
                self.passed = count;
                return Ok(true);
            }
            Confirmation::FailedOn(input) if !self.failures.contains(&input) => {
                self.failures.push(input.clone());
                let probe = StagedInput::of_failure(input);
                self.catch_up(draft);
                draft.marks.push(Mark::failed(&probe));
                self.probes.push(probe);
            }
            _ => self.blind_failures += 1,
        }
        Ok(false)
    }

    /// Without the steps that the probes show to be needless.
    fn pruned(&self, draft: &Draft) -> Result<Draft> {
        // Without its last edit, it is a lead, which is known to fail.
        let is_lead = |step: usize| step + 1 == draft.steps.len() && !draft.steps[step].is_repeat;
        let steps = (0..draft.steps.len()).filter(|&step| !is_lead(step));
        // Two steps may only cancel each other.
        let pairs =
            (0..draft.steps.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let pairs = pairs.filter_map(|pair| draft.without_all(pair.into_iter()));
        let mut shorter: Vec<Draft> = steps.filter_map(|step| draft.without(step)).collect();
        shorter.extend(pairs.filter(|draft| !draft.steps.is_empty()));
        let shorter = self.marked(shorter, 0)?;
        let passing = shorter.iter().find(|draft| penalty(&draft.marks) == 0);
        passing.map_or_else(|| Ok(draft.clone()), |shorter| self.pruned(shorter))
    }

    /// Those that compile, with their marks.
    fn marked(&self, drafts: Vec<Draft>, most_penalty: u32) -> Result<Vec<Draft>> {
        let texts: Vec<&str> = drafts.iter().map(|draft| draft.text.as_str()).collect();
        let built: Vec<_> = self.task.build_all(&texts)?.into_iter().zip(drafts).collect();
        let marked = self.task.host().map(&built, |(harnessed, draft)| {
            let Some(program) = harnessed else { return Ok(None) };
            let marks = self.task.mark(&**program, &self.probes, most_penalty)?;
            Ok(Some(Draft { harnessed: harnessed.clone(), marks, ..draft.clone() }))
        })?;
        Ok(marked.into_iter().flatten().collect())
    }
}
