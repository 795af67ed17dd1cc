//! The search: cheapest edits first, and onward from any edit that gets the program further.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::batch::{Batch, Mode};
use super::code::Code;
use super::edits::{Edit, KINDS};
use super::focus::Focus;
use super::gauntlet::gauntlet;
use super::hazards::Hazards;
use super::{Lead, Outcome, Repair};
use crate::cases::random_input;
use crate::check::diagnose::Stage;
use crate::check::process::{Cancelled, Cores, is_interrupted};
use crate::check::program::syntax::Syntax;
use crate::check::search::{Failure, Tests, Trials};
use crate::check::trouble::{Result, Trouble};
use crate::problem::Input;

const FRESH_INPUTS: u64 = 100;
/// Of no suite and no default `--seed`, so that the search has seen none of its inputs.
const FRESH_SEED: u64 = 0x6765_6172;
const MOST_EDITS: u32 = 3;
/// A kind of edit that the stage or the mistake points to is tried this much sooner.
const HEAD_START: u32 = 3;
/// Time to finish confirming a candidate that was found in time.
const GRACE: Duration = Duration::from_mins(1);

pub fn search(lead: &Lead, tests: &Tests, time: Duration, cores: &Cores) -> Result<Outcome> {
    let gauntlet = gauntlet(lead.counterexample.problem());
    let deadline = Instant::now() + time;
    let mut search = Search {
        lead,
        tests,
        cores,
        gauntlet,
        deadline,
        mode: Mode::Quick,
        fronts: Vec::new(),
        tried: HashSet::new(),
        hasher: RandomState::new(),
    };
    let text = format!("{}\n", lead.source.text().strip_suffix('\n').unwrap_or(lead.source.text()));
    search.open_front(text, lead.stage, lead.counterexample.clone(), (0, 0));
    match search.run() {
        Err(Trouble::Interrupted) if !is_interrupted() => Ok(Outcome::OutOfTime(time)),
        outcome => outcome,
    }
}

struct Search<'a> {
    lead: &'a Lead,
    tests: &'a Tests,
    cores: &'a Cores,
    gauntlet: Vec<(Stage, Input)>,
    deadline: Instant,
    mode: Mode,
    fronts: Vec<Front>,
    /// The hashes of texts.
    tried: HashSet<u64>,
    hasher: RandomState,
}

/// The learner's text, or one that gets further, with the edits that are left to try on it.
struct Front {
    syntax: Syntax,
    /// With their ranks, dearest first.
    edits: Vec<(u32, Edit)>,
    /// Inputs that it fails, or that have rejected a candidate at its confirmation.
    killers: Vec<Input>,
    /// How many edits it is from the learner's text.
    depth: u32,
    handicap: u32,
    is_new: bool,
}

struct Candidate {
    text: String,
    edit: Edit,
    rank: u32,
    /// How many of the gauntlet's inputs it passes in a row, once it has passed the killers.
    reach: Option<usize>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Outcome> {
        while let Some(place) = self.likeliest_front() {
            let mut candidates = self.next_candidates(place);
            let own_reach = self.screen(place, &mut candidates)?;
            candidates.retain(|candidate| {
                candidate.reach > Some(own_reach) || candidate.reach == Some(self.gauntlet.len())
            });
            candidates.sort_by_key(|candidate| {
                (Reverse(candidate.reach), candidate.edit.cost, candidate.rank)
            });

            let (whole, partial): (Vec<_>, Vec<_>) = candidates
                .into_iter()
                .partition(|candidate| candidate.reach == Some(self.gauntlet.len()));
            for candidate in whole {
                match self.confirm(&candidate.text, &self.fronts[place].killers)? {
                    Ok(tests) => {
                        return Ok(Outcome::Found(Repair::new(
                            &self.lead.source,
                            &candidate.text,
                            tests,
                        )));
                    }
                    Err(killer) => self.fronts[place].killers.extend(killer),
                }
                if Instant::now() > self.deadline {
                    return Err(Trouble::Interrupted);
                }
            }
            self.go_on_from(place, partial);
        }
        Ok(Outcome::Exhausted)
    }

    fn likeliest_front(&self) -> Option<usize> {
        let next_rank = |place: usize| {
            Some((self.fronts[place].edits.last()?.0 + self.fronts[place].handicap, place))
        };
        (0..self.fronts.len()).filter_map(next_rank).min().map(|(_, place)| place)
    }

    fn open_front(
        &mut self,
        text: String,
        stage: Stage,
        failed: Input,
        (depth, handicap): (u32, u32),
    ) {
        let language = self.lead.source.language;
        let Some((idioms, _)) = &language.repair else { return };
        self.tried.insert(self.hasher.hash_one(&text));
        let syntax = language.parse(text);
        let code = Code::new(&syntax, idioms);
        // Those clues are about the learner's own text.
        let (mistake, crash_line) =
            if depth == 0 { (self.lead.mistake, self.lead.line) } else { (None, None) };
        let (focus, hazards) =
            (Focus::new(&code, language, stage, crash_line), Hazards::of(&code, language));
        let mut edits = Vec::new();
        for kind in &KINDS {
            let is_pointed_to = kind.stages.contains(&stage)
                || mistake.is_some_and(|named| kind.mistakes.contains(&named));
            for edit in kind
                .edits_of(&code)
                .into_iter()
                .filter(|edit| !edit.splices.iter().any(|splice| hazards.forbid(splice)))
            {
                let line_of = |at: usize| syntax.text()[..at].matches('\n').count() + 1;
                let Some(delay) = edit
                    .splices
                    .iter()
                    .map(|splice| focus.delay(line_of(splice.range.start)))
                    .min()
                else {
                    continue;
                };
                edits.push((
                    (edit.cost + delay).saturating_sub(if is_pointed_to { HEAD_START } else { 0 }),
                    edit,
                ));
            }
        }
        edits.sort_by_key(|(rank, edit)| (*rank, edit.cost));
        edits.reverse();
        self.fronts.push(Front {
            syntax,
            edits,
            killers: vec![failed],
            depth,
            handicap,
            is_new: true,
        });
    }

    /// The best of the edits that get further without getting all the way become fronts.
    fn go_on_from(&mut self, place: usize, partial: Vec<Candidate>) {
        let (depth, handicap) = (self.fronts[place].depth + 1, self.fronts[place].handicap);
        let own_stage = self.stage_of(&self.fronts[place].killers[0]);
        for (order, candidate) in (0..2).zip(partial).filter(|_| depth < MOST_EDITS) {
            let (stage, failed) = self.gauntlet[candidate.reach.expect("it got further")].clone();
            // Many wrong edits get a little further. Few get past a whole stage.
            let doubt = if Some(stage) > own_stage { 2 } else { 5 };
            self.open_front(
                candidate.text,
                stage,
                failed,
                (depth, handicap + doubt + 2 * order + candidate.edit.cost / 3),
            );
        }
    }

    fn stage_of(&self, failed: &Input) -> Option<Stage> {
        let listed =
            self.gauntlet.iter().find(|(_, input)| input == failed).map(|&(stage, _)| stage);
        listed.or(Some(self.lead.stage))
    }

    fn next_candidates(&mut self, place: usize) -> Vec<Candidate> {
        let batch_size =
            self.lead.source.language.repair.as_ref().map_or(1, |(_, batching)| batching.size);
        let front = &mut self.fronts[place];
        // The likeliest edits go first by themselves, since they usually hold the repair.
        let share = match (self.mode, std::mem::take(&mut front.is_new)) {
            (Mode::Alone, _) => 4,
            (_, true) => batch_size / 3,
            (_, false) => batch_size,
        };
        let wanted = self.cores.count() * share;
        let mut candidates = Vec::new();
        while candidates.len() < wanted
            && let Some((rank, edit)) = front.edits.pop()
        {
            let text = front.syntax.spliced(&edit.splices);
            if self.tried.insert(self.hasher.hash_one(&text)) {
                candidates.push(Candidate { text, edit, rank, reach: None });
            }
        }
        candidates
    }

    /// Finds each candidate's reach, and returns that of the front itself.
    fn screen(&mut self, place: usize, candidates: &mut [Candidate]) -> Result<usize> {
        loop {
            let shares: Vec<&[Candidate]> =
                candidates.chunks(candidates.len().div_ceil(self.cores.count()).max(1)).collect();
            let results =
                self.cores.map(&shares, |share| self.screen_share(&self.fronts[place], share));
            if let Some(results) = results.into_iter().collect::<Result<Option<Vec<_>>>>()? {
                let own_reach = results.first().map_or(0, |(own, _)| *own);
                for (candidate, reach) in
                    candidates.iter_mut().zip(results.into_iter().flat_map(|(_, reaches)| reaches))
                {
                    candidate.reach = reach;
                }
                return Ok(own_reach);
            }
            self.mode = if self.mode == Mode::Quick { Mode::Careful } else { Mode::Alone };
        }
    }

    /// `None` if the batch does not treat the front's own text as the judge does.
    fn screen_share(
        &self,
        front: &Front,
        share: &[Candidate],
    ) -> Result<Option<(usize, Vec<Option<usize>>)>> {
        let is_late = || Instant::now() > self.deadline;
        let texts: Vec<&str> = [front.syntax.text()]
            .into_iter()
            .chain(share.iter().map(|candidate| candidate.text.as_str()))
            .collect();
        let Some(batch) = Batch::build(self.lead, &texts, self.mode, &is_late)? else {
            return Ok(None);
        };

        let killers: Vec<&Input> = front.killers.iter().collect();
        let killers_passed = batch.passes(&(0..texts.len()).collect::<Vec<_>>(), &killers)?;
        let survivors: Vec<usize> = (0..texts.len())
            .filter(|&version| version == 0 || killers_passed[version] == killers.len())
            .collect();
        let inputs: Vec<&Input> = self.gauntlet.iter().map(|(_, input)| input).collect();
        let reaches = batch.passes(&survivors, &inputs)?;
        if front.depth == 0 && self.mode != Mode::Alone {
            let passed: Vec<&Input> = self.lead.passed.iter().collect();
            let fails_what_it_passed =
                reaches[0] < 2 && !passed.is_empty() && batch.passes(&[0], &passed)?[0] == 0;
            if killers_passed[0] > 0 && reaches[0] == inputs.len() || fails_what_it_passed {
                return Ok(None);
            }
        }
        let reach_of = |version| survivors.binary_search(&version).ok().map(|place| reaches[place]);
        Ok(Some((reaches[0], (1..texts.len()).map(reach_of).collect())))
    }

    /// Builds and runs a text as the judge would. It gives the number of tests that it passed, or
    /// else the input that it failed, if there is one.
    fn confirm(
        &self,
        text: &str,
        killers: &[Input],
    ) -> Result<std::result::Result<u64, Option<Input>>> {
        let (lead, problem) = (self.lead, self.lead.counterexample.problem());
        let language = lead.source.language;
        let is_late = || Instant::now() > self.deadline + GRACE;
        let build = lead.toolchain.build(
            &lead.redirection.applied_to(language, &language.parse(text)),
            "",
            &is_late,
        )?;
        let Some(program) = build.program else { return Ok(Err(None)) };
        let runner = |input: &str, limits, cancelled: Cancelled| {
            program.run(input, limits, &|| cancelled() || is_late())
        };
        let mut trials = Trials::new(&runner, lead.limits, self.cores);
        trials.read_as(lead.reading);

        let known = killers.iter().chain([&lead.counterexample]).cloned();
        if trials.first_failure(known)?.is_some() {
            return Ok(Err(None));
        }
        let fresh = (0..FRESH_INPUTS).map(|number| random_input(problem, FRESH_SEED, number));
        Ok(match self.tests.first_failure(&mut trials, problem)? {
            Some(Failure::Found(failure)) => Err(Some(failure.input.clone())),
            Some(Failure::Given(..)) => Err(None),
            None => match trials.first_failure(fresh)? {
                Some(failure) => Err(Some(failure.input.clone())),
                None => Ok(self.tests.count(problem) + FRESH_INPUTS),
            },
        })
    }
}
