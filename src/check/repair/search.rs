//! The search: cheapest edits first, and onward from any edit that gets the program further.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use super::batch::{Batch, Mode};
use super::confirm::{Confirmation, confirm};
use super::search_node::SearchNode;
use super::size::is_too_large;
use super::{Outcome, Repair, RepairTask, stop_if};
use crate::check::causes::Urgency;
use crate::check::error::{CheckError, Result};
use crate::check::judge::{Stage, Tests, probes};
use crate::check::process::{Cores, is_interrupted};
use crate::problem::Input;

const MOST_EDITS: u32 = 3;
/// Beyond this, the least likely nodes are forgotten, which bounds the memory.
const MOST_NODES: usize = 50;
/// Time to finish confirming a candidate that was found in time.
const GRACE: Duration = Duration::from_mins(1);

pub fn search(task: &RepairTask, tests: &Tests, time: Duration, cores: &Cores) -> Result<Outcome> {
    if let Some(line) = task.bench.harmful_line() {
        return Ok(Outcome::CouldDoHarm(line));
    } else if is_too_large(&task.bench.source.syntax) {
        return Ok(Outcome::TooLarge);
    }
    let text = task.bench.unwrapped().text();
    let text = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
    let mut search = Search {
        task,
        tests,
        cores,
        screening: probes::table(task.counterexample.problem()),
        deadline: Instant::now() + time,
        mode: Mode::Together,
        tried: HashSet::from([hash(&text)]),
    };
    let syntax = task.bench.language().parse(text);
    match search.run(SearchNode::new(syntax, task.stage, task.counterexample.clone())) {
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
    /// The hashes of texts.
    tried: HashSet<u64>,
}

#[derive(Clone)]
struct Candidate {
    text: String,
    /// Of its last edit.
    cost: u32,
    /// How many of the screening inputs it passes before it fails one, once it has been screened.
    reach: usize,
}

impl Search<'_> {
    fn run(&mut self, root: SearchNode) -> Result<Outcome> {
        let mut nodes = vec![root];
        while let Some(node) = nodes.first_mut() {
            let candidates = self.next_candidates(node)?;
            let mut better = self.screen(node, &candidates)?;
            better.sort_by_key(|candidate| (Reverse(candidate.reach), candidate.cost));
            let (complete, partial): (Vec<_>, Vec<_>) =
                better.into_iter().partition(|candidate| candidate.reach == self.screening.len());
            for candidate in complete {
                if let Some(repair) = self.confirmed(node, &candidate.text)? {
                    return Ok(Outcome::Found(repair));
                }
                stop_if(&|| self.is_late())?;
            }
            if node.depth + 1 < MOST_EDITS {
                let children = self.children(node, partial);
                nodes.extend(children);
            }
            nodes.retain(|node| node.rank().is_some());
            nodes.sort_by_key(|node| (node.rank(), node.depth));
            nodes.truncate(MOST_NODES);
        }
        Ok(Outcome::Exhausted)
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn next_candidates(&mut self, node: &mut SearchNode) -> Result<Vec<Candidate>> {
        let repair = self.task.bench.language().repair.as_ref();
        let mut per_core = repair.map_or(1, |(_, batching)| batching.size);
        if node.edits.is_none() {
            node.make_edits(self.task, &|| self.is_late())?;
            // The likeliest edits usually hold the repair, so they go in a smaller batch.
            per_core /= 3;
        }
        if self.mode == Mode::Alone {
            per_core = 4;
        }
        let mut candidates = Vec::new();
        while candidates.len() < self.cores.count() * per_core
            && let Some(edit) = node.next_edit()
        {
            stop_if(&|| self.is_late())?;
            let text = node.syntax.spliced(&edit.splices);
            if self.tried.insert(hash(&text)) {
                candidates.push(Candidate { text, cost: edit.cost, reach: 0 });
            }
        }
        Ok(candidates)
    }

    /// If real runs reject the text, the node learns the input that did.
    fn confirmed(&self, node: &mut SearchNode, text: &str) -> Result<Option<Repair>> {
        let Self { task, tests, cores, deadline, .. } = *self;
        let Some(repaired) = task.bench.wrapped_again(text) else { return Ok(None) };
        let is_late = || Instant::now() > deadline + GRACE;
        match confirm(task, text, &node.failing_inputs, tests, cores, &is_late)? {
            Confirmation::Passed { tests } => {
                Ok(Some(Repair::new(&task.bench.source, &repaired, tests)))
            }
            Confirmation::Failed(input) => {
                node.failing_inputs.extend(input);
                Ok(None)
            }
        }
    }

    /// The search goes on from the best two candidates that get further, but not all the way.
    fn children(&self, parent: &SearchNode, partial: Vec<Candidate>) -> Vec<SearchNode> {
        let mut children = Vec::new();
        for (order, candidate) in (0..2).zip(partial) {
            let (stage, failing_input) = self.screening[candidate.reach].clone();
            // Many wrong edits get a little further. Few get past a whole stage.
            let doubt = if stage > parent.stage { 2 } else { 5 };
            let syntax = self.task.bench.language().parse(candidate.text);
            children.push(SearchNode {
                depth: parent.depth + 1,
                penalty: parent.penalty + doubt + 2 * order + candidate.cost / 3,
                ..SearchNode::new(syntax, stage, failing_input)
            });
        }
        children
    }

    /// The candidates that get further than the node's own text. Each core screens a share.
    fn screen(&mut self, node: &SearchNode, candidates: &[Candidate]) -> Result<Vec<Candidate>> {
        let share_size = candidates.len().div_ceil(self.cores.count()).max(1);
        let shares: Vec<_> = candidates.chunks(share_size).collect();
        let mut better = Vec::new();
        for result in self.cores.map(&shares, |share| self.screen_share(node, share)) {
            let Some(found) = result? else {
                self.mode = Mode::Alone;
                return self.screen(node, candidates);
            };
            better.extend(found);
        }
        Ok(better)
    }

    /// `None` if a harness does not treat the node's own text, version 0, as the judge does.
    fn screen_share(
        &self,
        node: &SearchNode,
        share: &[Candidate],
    ) -> Result<Option<Vec<Candidate>>> {
        let is_late = || self.is_late();
        let mut texts = vec![node.syntax.text()];
        texts.extend(share.iter().map(|candidate| candidate.text.as_str()));
        let Some(batch) = Batch::build(self.task, &texts, self.mode, &is_late)? else {
            return Ok(None);
        };

        let failing_inputs: Vec<&Input> = node.failing_inputs.iter().collect();
        let mut versions: Vec<usize> = (0..texts.len()).collect();
        let failing_passed = batch.passes(&versions, &failing_inputs)?;
        versions.retain(|&version| version == 0 || failing_passed[version] == failing_inputs.len());
        let inputs: Vec<&Input> = self.screening.iter().map(|(_, input)| input).collect();
        let reaches = batch.passes(&versions, &inputs)?;
        let own_reach = reaches[0];

        if node.depth == 0 && self.mode == Mode::Together {
            let hides_the_fault = failing_passed[0] > 0 && own_reach == inputs.len();
            let adds_a_fault = own_reach == 0
                && self.task.stage > Stage::Scoring
                && batch.passes(&[0], &inputs[1..2])?[0] == 0;
            if hides_the_fault
                || adds_a_fault
                    && self
                        .task
                        .causes
                        .iter()
                        .all(|cause| cause.kind.urgency() == Urgency::SpoilsTheAnswer)
            {
                return Ok(None);
            }
        }
        let mut better = Vec::new();
        for (version, reach) in versions.into_iter().zip(reaches).skip(1) {
            if reach > own_reach || reach == inputs.len() {
                better.push(Candidate { reach, ..share[version - 1].clone() });
            }
        }
        Ok(Some(better))
    }
}

fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}
