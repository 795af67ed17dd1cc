//! Runs of one program: judged, counted, and remembered so that no input is run twice.

use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::Arc;

use super::Verdict;
use super::parallel::{Cancelled, map_until};
use super::process::{End, Run, clip};
use crate::problem::Input;

/// Hundreds of runs are remembered, so only this many bytes of each one's output are.
const KEPT_OUTPUT: usize = 8 * 1024;

/// What the runtimes print when memory runs out before our own limit is reached.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

pub type Runner<'a> = &'a (dyn Fn(&str, Cancelled) -> io::Result<Run> + Sync);

pub struct Outcome {
    pub verdict: Verdict,
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    fn new(Run { end, stdout, stderr }: Run, expected: &str) -> Self {
        let verdict = match end {
            End::Finished if same_tokens(&stdout, expected) => Verdict::Accepted,
            End::Finished => Verdict::WrongAnswer,
            End::Failed(_) if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) => {
                Verdict::MemoryLimit
            }
            End::Failed(_) => Verdict::RuntimeError,
            End::OutOfTime | End::Stalled => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::Flooded => Verdict::OutputLimit,
        };
        Self {
            verdict,
            end,
            stdout: clip(&stdout, KEPT_OUTPUT),
            stderr: clip(&stderr, KEPT_OUTPUT),
        }
    }

    /// Whether the program ended normally with this output.
    pub fn printed(&self, output: &str) -> bool {
        self.end == End::Finished && same_tokens(&self.stdout, output)
    }
}

pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

pub struct Trial {
    pub input: Input,
    pub outcome: Outcome,
}

impl Trial {
    pub fn failed(&self) -> bool {
        self.outcome.verdict != Verdict::Accepted
    }
}

pub struct Trials<'a> {
    run: Runner<'a>,
    jobs: usize,
    seen: HashMap<Input, Arc<Trial>>,
    runs: usize,
}

impl<'a> Trials<'a> {
    pub fn new(run: Runner<'a>, jobs: usize) -> Self {
        Self { run, jobs, seen: HashMap::new(), runs: 0 }
    }

    /// As one thread would count them: runs started ahead and thrown away are left out.
    pub fn runs(&self) -> usize {
        self.runs
    }

    pub fn seen(&self) -> impl Iterator<Item = &Trial> {
        self.seen.values().map(Arc::as_ref)
    }

    pub fn has_seen(&self, input: &Input) -> bool {
        self.seen.contains_key(input)
    }

    /// Runs the inputs in order until one is `wanted`, and returns that one.
    pub fn find(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> io::Result<Option<Arc<Trial>>> {
        let mut distinct = HashSet::new();
        let inputs: Vec<Input> =
            inputs.into_iter().filter(|input| distinct.insert(input.clone())).collect();
        let try_one = |input: Input, cancelled: Cancelled| {
            if let Some(trial) = self.seen.get(&input) {
                return Ok(Arc::clone(trial));
            }
            let outcome = Outcome::new((self.run)(&input.to_string(), cancelled)?, &input.output());
            Ok(Arc::new(Trial { input, outcome }))
        };
        let is_last = |trial: &io::Result<Arc<Trial>>| trial.as_deref().map_or(true, &wanted);
        let mut last = None;
        for trial in map_until(self.jobs, inputs.into_iter(), try_one, is_last) {
            let trial = last.insert(trial?);
            self.runs +=
                usize::from(self.seen.insert(trial.input.clone(), Arc::clone(trial)).is_none());
        }
        Ok(last.filter(|trial| wanted(trial)))
    }

    pub fn run(&mut self, input: Input) -> io::Result<Arc<Trial>> {
        Ok(self.find([input], |_| true)?.expect("any trial is wanted"))
    }

    pub fn first_failure(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> io::Result<Option<Arc<Trial>>> {
        self.find(inputs, Trial::failed)
    }

    /// The same for more inputs than memory holds: those that pass are forgotten.
    pub fn first_failure_of_many(
        &mut self,
        inputs: impl Iterator<Item = Input>,
    ) -> io::Result<Option<Arc<Trial>>> {
        let remembered = self.seen.clone();
        let mut inputs = inputs.peekable();
        while inputs.peek().is_some() {
            if let Some(failure) = self.first_failure(inputs.by_ref().take(256))? {
                return Ok(Some(failure));
            }
            self.seen.clone_from(&remembered);
        }
        Ok(None)
    }

    /// Runs a text that need not be an input at all.
    pub fn run_text(&mut self, input: &str, expected: &str) -> io::Result<Outcome> {
        self.runs += 1;
        Ok(Outcome::new((self.run)(input, &|| false)?, expected))
    }
}
