//! The watched copy, and its runs.

use std::time::Duration;

use super::{Recording, WatchedCopy};
use crate::check::error::Result;
use crate::check::judge::{Trial, Trials, probes};
use crate::check::process::{End, Limits};
use crate::check::program::{Feed, Workbench};
use crate::problem::{Input, Problem};

/// Of a list, this many items are logged, or as many as the train needs.
const LEAST_WIDTH: usize = 12;
const MOST_LOG_BYTES: usize = 4 << 20;
const MOST_STEPS: usize = 60_000;

pub struct Watcher<'a> {
    copy: WatchedCopy,
    /// Those of the copy that is not watched.
    plain: &'a Trials<'a>,
}

/// How long a run is watched.
#[derive(Clone, Copy)]
pub enum Budget {
    /// It is ended after this many steps.
    Steps(usize),
    /// As long as can be afforded, and then it is ended.
    Longest,
    /// The same, but it goes on to its answer.
    ToTheEnd,
}

pub struct Watched {
    pub trial: Trial,
    pub recording: Recording,
    /// The score that it printed for each case, if it ended by itself and printed them all.
    pub scores: Option<Vec<i64>>,
}

impl<'a> Watcher<'a> {
    /// With its run of [`probes::plain_to_see`], if that is whole and faithful. A harness that
    /// spoils that run is given up.
    pub fn start(
        copy: WatchedCopy,
        bench: &Workbench,
        plain: &'a Trials<'a>,
        problem: Problem,
    ) -> Result<Option<(Self, Option<Watched>)>> {
        let watcher = Self { copy, plain };
        let first = watcher.watch(&probes::plain_to_see(problem), Budget::Longest)?;
        if first.recording.is_cut {
            return Ok(Some((watcher, None)));
        }
        let is_faithful = !first.recording.steps.is_empty() && watcher.is_faithful(&first)?;
        if is_faithful || matches!(watcher.copy, WatchedCopy::Alone(_)) {
            return Ok(Some((watcher, is_faithful.then_some(first))));
        }
        let Some(alone) = WatchedCopy::alone(bench, "")? else { return Ok(None) };
        Self::start(alone, bench, plain, problem)
    }

    pub fn watch(&self, input: &Input, budget: Budget) -> Result<Watched> {
        let gears = input.cases().iter().map(|case| case.gears.len()).max().unwrap_or(0);
        let width = LEAST_WIDTH.max(gears + 2);
        let affordable = MOST_STEPS * LEAST_WIDTH / width;
        let (steps, is_ended) = match budget {
            Budget::Steps(steps) => (steps.min(affordable), true),
            Budget::Longest => (affordable, true),
            Budget::ToTheEnd => (affordable, false),
        };
        let settings = format!("{width} {steps} {MOST_LOG_BYTES} {}", u8::from(is_ended));
        let usual = self.plain.limits();
        let limits = Limits {
            time: usual.time + Duration::from_secs(3),
            memory_mib: usual.memory_mib + 1024,
            ..usual
        };
        let fed = match &self.copy {
            WatchedCopy::Alone(program) => {
                program.run_fed(&input.to_string(), Feed::Watched(&settings), limits, &|| false)?
            }
            WatchedCopy::Harnessed(harnessed) => harnessed.watch(input, &settings, limits)?,
        };

        let recording = Recording::parse(&fed.log, width);
        let trial = Trial::new(input.clone(), &fed.run);
        let reader = self.plain.reader();
        let has_answers = reader.finds_answers(&trial) && !(recording.is_cut && is_ended);
        let score = |number: Option<&str>| number?.split('.').next()?.parse().ok();
        let scores = if has_answers { reader.numbers(&trial).map(score).collect() } else { None };
        Ok(Watched { trial, recording, scores })
    }

    pub fn watch_all(&self, inputs: &[Input], budget: Budget) -> Result<Vec<Watched>> {
        self.plain.cores().map(inputs, |input| self.watch(input, budget)).into_iter().collect()
    }

    /// Whether the plain copy ends and prints as the watched one did. If not, nothing may be said.
    pub fn is_faithful(&self, watched: &Watched) -> Result<bool> {
        Ok(!watched.recording.is_cut && watched.is_like(&self.plain.repeat(&watched.trial.input)?))
    }

    /// The same C or C++ program, built with more flags.
    pub fn rebuilt(&self, bench: &Workbench, flags: &str) -> Result<Option<Self>> {
        Ok(WatchedCopy::alone(bench, flags)?.map(|copy| Self { copy, plain: self.plain }))
    }
}

impl Watched {
    pub fn is_like(&self, plain: &Trial) -> bool {
        let (own, plain) = (&self.trial.run, &plain.run);
        match (own.end, plain.end) {
            (End::Finished, End::Finished) => own.stdout == plain.stdout,
            (End::Failed(_), End::Failed(_)) => true,
            _ => false,
        }
    }
}
