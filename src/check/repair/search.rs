//! The search: cheapest edits first, and onward from any edit that gets the program further.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::batch::{Batch, Mode};
use super::confirm::{Confirmation, confirm};
use super::screening::screening_inputs;
use super::search_node::SearchNode;
use super::{LONGEST_SOURCE, Outcome, Repair, RepairTask};
use crate::check::error::{CheckError, Result};
use crate::check::judge::Stage;
use crate::check::judge::Tests;
use crate::check::process::{Cores, is_interrupted};
use crate::problem::Input;

const MOST_EDITS: u32 = 3;
/// Time to finish confirming a candidate that was found in time.
const GRACE: Duration = Duration::from_mins(1);

pub fn search(task: &RepairTask, tests: &Tests, time: Duration, cores: &Cores) -> Result<Outcome> {
    if let Some(line) = task.bench.harmful_line() {
        return Ok(Outcome::CouldDoHarm(line));
    } else if task.bench.source.text().len() > LONGEST_SOURCE {
        return Ok(Outcome::TooLarge);
    }
    let deadline = Instant::now() + time;
    let text = task.bench.unwrapped().text();
    let text = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
    let hasher = RandomState::new();
    let mut search = Search {
        task,
        tests,
        cores,
        screening: screening_inputs(task.counterexample.problem()),
        deadline,
        mode: Mode::Quick,
        tried: HashSet::from([hasher.hash_one(&text)]),
        fronts: vec![SearchNode::new(task, text, (task.stage, task.counterexample.clone()), 0, 0)],
        hasher,
    };
    match search.run() {
        Err(CheckError::Interrupted) if !is_interrupted() => Ok(Outcome::OutOfTime(time)),
        outcome => outcome,
    }
}

struct Search<'a> {
    task: &'a RepairTask,
    tests: &'a Tests,
    cores: &'a Cores,
    screening: Vec<(Stage, Input)>,
    deadline: Instant,
    mode: Mode,
    fronts: Vec<SearchNode>,
    /// The hashes of texts.
    tried: HashSet<u64>,
    hasher: RandomState,
}

/// An edited text, and the cost of its edit.
type Candidate = (String, u32);

/// A candidate that passes more of the screening's inputs in a row than its front does, or all.
struct Advance {
    text: String,
    cost: u32,
    reach: usize,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Outcome> {
        while let Some(place) = self.likeliest_front() {
            let candidates = self.next_candidates(place);
            let mut advances = self.screen(place, &candidates)?;
            advances.sort_by_key(|advance| (Reverse(advance.reach), advance.cost));
            let partial = advances.split_off(
                advances.partition_point(|advance| advance.reach == self.screening.len()),
            );
            for Advance { text, .. } in advances {
                let Some(repaired) = self.task.bench.wrapped_again(&text) else { continue };
                let is_late = || Instant::now() > self.deadline + GRACE;
                let failing_inputs = &self.fronts[place].failing_inputs;
                match confirm(self.task, &text, failing_inputs, self.tests, self.cores, &is_late)? {
                    Confirmation::Passed(tests) => {
                        return Ok(Outcome::Found(Repair::new(
                            &self.task.bench.source,
                            &repaired,
                            tests,
                        )));
                    }
                    Confirmation::Failed(input) => self.fronts[place].failing_inputs.extend(input),
                }
                if Instant::now() > self.deadline {
                    return Err(CheckError::Interrupted);
                }
            }
            self.go_on_from(place, partial);
        }
        Ok(Outcome::Exhausted)
    }

    fn likeliest_front(&self) -> Option<usize> {
        let ranks = self
            .fronts
            .iter()
            .enumerate()
            .filter_map(|(place, front)| Some((front.next_rank()?, place)));
        ranks.min().map(|(_, place)| place)
    }

    fn next_candidates(&mut self, place: usize) -> Vec<Candidate> {
        let batch_size =
            self.task.bench.language().repair.as_ref().map_or(1, |(_, batching)| batching.size);
        let front = &mut self.fronts[place];
        // The likeliest edits go first by themselves, since they usually hold the repair.
        let share = match (self.mode, std::mem::take(&mut front.is_new)) {
            (Mode::Alone, _) => 4,
            (_, true) => batch_size / 3,
            (_, false) => batch_size,
        };
        let mut candidates = Vec::new();
        while candidates.len() < self.cores.count() * share
            && let Some((text, cost)) = front.take_next()
        {
            if self.tried.insert(self.hasher.hash_one(&text)) {
                candidates.push((text, cost));
            }
        }
        candidates
    }

    /// The best two of the edits that get further without getting all the way become fronts.
    fn go_on_from(&mut self, place: usize, partial: Vec<Advance>) {
        let SearchNode { depth, handicap, stage, .. } = self.fronts[place];
        for (order, advance) in (0..2).zip(partial).filter(|_| depth + 1 < MOST_EDITS) {
            let failure = self.screening[advance.reach].clone();
            // Many wrong edits get a little further. Few get past a whole stage.
            let doubt = if failure.0 > stage { 2 } else { 5 };
            let handicap = handicap + doubt + 2 * order + advance.cost / 3;
            self.fronts.push(SearchNode::new(
                self.task,
                advance.text,
                failure,
                depth + 1,
                handicap,
            ));
        }
    }

    /// A share on each core, in the quickest mode that can be trusted.
    fn screen(&mut self, place: usize, candidates: &[Candidate]) -> Result<Vec<Advance>> {
        let shares: Vec<_> =
            candidates.chunks(candidates.len().div_ceil(self.cores.count()).max(1)).collect();
        loop {
            let results =
                self.cores.map(&shares, |share| self.screen_share(&self.fronts[place], share));
            if let Some(advances) = results.into_iter().collect::<Result<Option<Vec<_>>>>()? {
                return Ok(advances.into_iter().flatten().collect());
            }
            self.mode = if self.mode == Mode::Quick { Mode::Careful } else { Mode::Alone };
        }
    }

    /// `None` if the batch does not treat the front's own text, version 0, as the judge does.
    fn screen_share(
        &self,
        front: &SearchNode,
        share: &[Candidate],
    ) -> Result<Option<Vec<Advance>>> {
        let is_late = || Instant::now() > self.deadline;
        let mut texts = vec![front.syntax.text()];
        texts.extend(share.iter().map(|(text, _)| text.as_str()));
        let Some(batch) = Batch::build(self.task, &texts, self.mode, &is_late)? else {
            return Ok(None);
        };

        let failing_inputs: Vec<&Input> = front.failing_inputs.iter().collect();
        let mut versions: Vec<usize> = (0..texts.len()).collect();
        let failing_passed = batch.passes(&versions, &failing_inputs)?;
        versions.retain(|&version| version == 0 || failing_passed[version] == failing_inputs.len());
        let inputs: Vec<&Input> = self.screening.iter().map(|(_, input)| input).collect();
        let reaches = batch.passes(&versions, &inputs)?;
        let own_reach = reaches[0];

        if front.depth == 0 && self.mode != Mode::Alone {
            let passed: Vec<&Input> = self.task.passed.iter().collect();
            let hides_the_fault = failing_passed[0] > 0 && own_reach == inputs.len();
            let adds_a_fault =
                own_reach < 2 && !passed.is_empty() && batch.passes(&[0], &passed)?[0] == 0;
            if hides_the_fault || adds_a_fault {
                return Ok(None);
            }
        }
        let mut advances = Vec::new();
        for (version, reach) in versions.into_iter().zip(reaches).skip(1) {
            if reach > own_reach || reach == inputs.len() {
                let (text, cost) = share[version - 1].clone();
                advances.push(Advance { text, cost, reach });
            }
        }
        Ok(Some(advances))
    }
}
