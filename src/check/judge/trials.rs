//! Runs of one program: counted, and remembered so that no input is run twice.
//!
//! Where each start is slow, a harness stands in for most of them. What is shown to the learner,
//! and a sample of what passes, is run for real too, and the two must agree.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::{AnswerReader, Printed, Verdict, is_same_number, same_tokens};
use crate::check::error::Result;
use crate::check::process::{Cancelled, Cores, End, Limits, Run, clip};
use crate::check::program::{Harnessed, Program, Report};
use crate::problem::{Case, Input};

/// Hundreds of runs are remembered, so only this many bytes of each one's output are.
const KEPT_OUTPUT: usize = 8 * 1024;

/// A program, or something that stands in for one.
pub trait Runner: Sync {
    fn run(&self, input: &str, limits: Limits, cancelled: Cancelled) -> Result<Run>;
}

impl Runner for Program {
    fn run(&self, input: &str, limits: Limits, cancelled: Cancelled) -> Result<Run> {
        Program::run(self, input, limits, cancelled)
    }
}

impl<F: Fn(&str, Limits, Cancelled) -> Result<Run> + Sync> Runner for F {
    fn run(&self, input: &str, limits: Limits, cancelled: Cancelled) -> Result<Run> {
        self(input, limits, cancelled)
    }
}

pub struct Trial {
    pub input: Input,
    pub run: Run,
    /// The judge's. A [`AnswerReader`] may give another.
    pub verdict: Verdict,
    pub printed: Printed,
    /// Not from a harness.
    pub is_real: bool,
}

impl Trial {
    pub fn new(input: Input, run: &Run) -> Self {
        let (verdict, printed) =
            (Verdict::of(run, &input.output()), Printed::of(&run.stdout, &input));
        Self { input, run: clipped(run), verdict, printed, is_real: true }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let are_endless = !self.verdict.is_quick() && !other.verdict.is_quick();
        are_endless
            || self.verdict == other.verdict && same_tokens(&self.run.stdout, &other.run.stdout)
    }

    /// The place of the first case whose answer is not printed rightly, or else of the last.
    pub fn failing_case(&self, reader: AnswerReader) -> usize {
        let cases = self.input.cases();
        let is_right = |(number, case): &(Option<&str>, &Case)| {
            number.is_some_and(|number| is_same_number(number, self.input.score(case)))
        };
        reader.numbers(self).zip(cases).take_while(is_right).count().min(cases.len() - 1)
    }
}

fn clipped(Run { end, stdout, stderr }: &Run) -> Run {
    Run { end: *end, stdout: clip(stdout, KEPT_OUTPUT), stderr: clip(stderr, KEPT_OUTPUT) }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Runs {
    Real,
    /// The harness's, where there is one.
    Any,
}

pub struct Trials<'a> {
    runner: Box<dyn Runner + 'a>,
    harnessed: Option<Harnessed>,
    limits: Limits,
    cores: &'a Cores,
    reader: AnswerReader,
    seen: HashMap<Input, Arc<Trial>>,
    /// Shared with the trials of the program's copies.
    tally: Arc<Tally>,
}

#[derive(Default)]
struct Tally {
    runs: AtomicUsize,
    is_misled: AtomicBool,
}

impl<'a> Trials<'a> {
    pub fn new(runner: impl Runner + 'a, limits: Limits, cores: &'a Cores) -> Self {
        let runner = Box::new(runner);
        Self {
            runner,
            harnessed: None,
            limits,
            cores,
            reader: AnswerReader::Exact,
            seen: HashMap::new(),
            tally: Arc::default(),
        }
    }

    /// For another program, which is run and read in the same way.
    pub fn for_another(&self, program: Program) -> Self {
        let tally = Arc::clone(&self.tally);
        Trials { reader: self.reader, tally, ..Trials::new(program, self.limits, self.cores) }
    }

    /// It must have the same text as the program.
    pub fn use_harness(&mut self, harnessed: Option<Harnessed>) {
        self.harnessed = harnessed;
    }

    pub fn has_harness(&self) -> bool {
        self.harnessed.is_some()
    }

    /// And all that it has told.
    pub fn forgo_harness(&mut self) {
        self.harnessed = None;
        self.seen.retain(|_, trial| trial.is_real);
    }

    /// Whether [`Self::for_real`] has belied a harness, here or for a copy. If so, nothing holds.
    pub fn is_misled(&self) -> bool {
        self.tally.is_misled.load(Relaxed)
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn reader(&self) -> AnswerReader {
        self.reader
    }

    /// What has been run is not run again, only read anew.
    pub fn read_as(&mut self, reader: AnswerReader) {
        self.reader = reader;
    }

    pub fn verdict(&self, trial: &Trial) -> Verdict {
        self.reader.verdict(trial)
    }

    /// As one thread would count them: runs started ahead and thrown away are left out.
    pub fn runs(&self) -> usize {
        self.tally.runs.load(Relaxed)
    }

    pub fn count_run(&self) {
        self.tally.runs.fetch_add(1, Relaxed);
    }

    pub fn cores(&self) -> &'a Cores {
        self.cores
    }

    /// In no particular order.
    pub fn seen(&self) -> impl Iterator<Item = &Trial> {
        self.seen.values().map(Arc::as_ref)
    }

    pub fn seen_smallest_first(&self) -> Vec<&Arc<Trial>> {
        let mut seen: Vec<&Arc<Trial>> = self.seen.values().collect();
        seen.sort_by_cached_key(|trial| (trial.input.most_turns(), trial.input.to_string()));
        seen
    }

    pub fn has_seen(&self, input: &Input) -> bool {
        self.seen.contains_key(input)
    }

    /// Runs the inputs in order until one is `wanted`, and returns that one.
    pub fn find(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Arc<Trial>>> {
        self.find_by(Runs::Any, inputs, wanted)
    }

    fn find_by(
        &mut self,
        runs: Runs,
        inputs: impl IntoIterator<Item = Input>,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Arc<Trial>>> {
        let mut distinct = HashSet::new();
        let inputs: Vec<Input> =
            inputs.into_iter().filter(|input| distinct.insert(input.clone())).collect();
        let try_one = |input: &Input, cancelled: Cancelled| match self.seen.get(input) {
            Some(trial) if trial.is_real || runs == Runs::Any => Ok(Arc::clone(trial)),
            _ => self.start(runs, input, cancelled).map(Arc::new),
        };
        let is_last = |trial: &Result<Arc<Trial>>| trial.as_deref().map_or(true, &wanted);
        let mut last = None;
        for trial in self.cores.map_until(&inputs, try_one, is_last) {
            let trial = last.insert(trial?);
            if self.seen.insert(trial.input.clone(), Arc::clone(trial)).is_none() {
                self.count_run();
            }
        }
        Ok(last.filter(|trial| wanted(trial)))
    }

    pub fn run(&mut self, input: Input) -> Result<Arc<Trial>> {
        Ok(self.find([input], |_| true)?.expect("any trial is wanted"))
    }

    /// Runs an input once more, with nothing beside it.
    pub fn repeat(&self, input: &Input) -> Result<Trial> {
        self.count_run();
        self.start(Runs::Any, input, &|| false)
    }

    /// The trial as a real run gives it, with its messages. Only such a one may be shown.
    pub fn for_real(&mut self, trial: &Arc<Trial>) -> Result<Arc<Trial>> {
        if trial.is_real {
            return Ok(Arc::clone(trial));
        }
        let real = self.find_by(Runs::Real, [trial.input.clone()], |_| true)?;
        let alike = real.filter(|real| real.is_like(trial));
        self.tally.is_misled.fetch_or(alike.is_none(), Relaxed);
        Ok(alike.unwrap_or_else(|| Arc::clone(trial)))
    }

    pub fn first_failure(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Option<Arc<Trial>>> {
        let reader = self.reader;
        self.find(inputs, |trial| reader.fails(trial))
    }

    pub fn first_real_failure(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Option<Arc<Trial>>> {
        let reader = self.reader;
        self.find_by(Runs::Real, inputs, |trial| reader.fails(trial))
    }

    /// The same for more inputs than memory holds: those that pass are forgotten.
    pub fn first_failure_of_many(
        &mut self,
        inputs: impl Iterator<Item = Input>,
    ) -> Result<Option<Arc<Trial>>> {
        let remembered = self.seen.clone();
        let mut inputs = inputs.peekable();
        while inputs.peek().is_some() {
            if let Some(failure) = self.first_real_failure(inputs.by_ref().take(256))? {
                return Ok(Some(failure));
            }
            self.seen.clone_from(&remembered);
        }
        Ok(None)
    }

    /// Does some work whose runs are counted, but not remembered.
    pub fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let remembered = self.seen.clone();
        let result = work(self);
        self.seen = remembered;
        result
    }

    /// Runs a text that need not be an input at all.
    pub fn run_text(&self, input: &str, expected: &str) -> Result<(Verdict, Run)> {
        self.count_run();
        let run = self.runner.run(input, self.limits, &|| false)?;
        Ok((Verdict::of(&run, expected), clipped(&run)))
    }

    fn start(&self, runs: Runs, input: &Input, cancelled: Cancelled) -> Result<Trial> {
        // A harness shows nothing of the time or the memory that a heavy one takes.
        if let (Some(harnessed), Runs::Any, false) = (&self.harnessed, runs, input.is_heavy()) {
            // Cancelling a job would cost a new start of the harness.
            let Report { run, is_stuck, .. } = harnessed.run(input, self.limits, &|| false)?;
            // Using up the fuel means little, unless the program has been seen to reach a limit.
            let is_believed =
                run.end != End::OutOfTime || self.seen().any(|trial| !trial.verdict.is_quick());
            if is_believed && !is_stuck {
                return Ok(Trial { is_real: false, ..Trial::new(input.clone(), &run) });
            }
        }
        Ok(Trial::new(input.clone(), &self.runner.run(&input.to_string(), self.limits, cancelled)?))
    }
}
