//! The copy that logs what it does, and its runs.

use std::sync::Arc;
use std::time::Duration;

use super::Recording;
use crate::check::Result;
use crate::check::build::{Builder, has_plain_error};
use crate::check::host::{End, Job, Limits, Program, Purpose};
use crate::check::judge::{Judge, Runner, Trial};
use crate::check::source::Source;
use crate::check::syntax::Syntax;
use crate::problem::Input;

/// Of a list, this many items are logged, or as many as the train needs.
const LEAST_WIDTH: usize = 12;
const MOST_LOG_BYTES: usize = 4 << 20;
const MOST_STEPS: usize = 60_000;
/// Under a harness. The recorder has a budget of its own.
const FUEL: usize = 1 << 30;

pub struct Recorder<'a> {
    pub source: &'a Source,
    /// The text that it is a copy of, and that text's own runs.
    pub syntax: &'a Syntax,
    plain: &'a Runner<'a>,
    program: Arc<dyn Program>,
}

/// How long a run is recorded.
#[derive(Clone, Copy)]
pub enum Budget {
    /// It is ended after this many steps for each move.
    ForEachMove(usize),
    /// As long as can be afforded, and then it is ended.
    Longest,
    /// The same, but it goes on to its answer.
    ToTheEnd,
}

pub struct RecordedRun {
    pub trial: Trial,
    pub recording: Recording,
    /// The score that it printed for each case, if it ended by itself and printed them all.
    pub scores: Option<Vec<i64>>,
}

impl<'a> Recorder<'a> {
    /// Under a harness, where that saves time and has gone as this `real` run did.
    pub fn build(
        builder: &'a Builder,
        syntax: &'a Syntax,
        judge: &'a Judge,
        real: &Trial,
    ) -> Result<Option<Self>> {
        let is_harnessed = builder.language().starts_slowly()
            && !std::ptr::eq(judge.quickest_like(real)?, &raw const judge.real);
        Self::new(builder, syntax, &judge.real, is_harnessed)
    }

    pub fn alone(
        builder: &'a Builder,
        syntax: &'a Syntax,
        plain: &'a Runner,
    ) -> Result<Option<Self>> {
        Self::new(builder, syntax, plain, false)
    }

    /// `None` if the language has no recorder, or the copy does not compile.
    fn new(
        builder: &'a Builder,
        syntax: &'a Syntax,
        plain: &'a Runner,
        is_harnessed: bool,
    ) -> Result<Option<Self>> {
        // Where a macro has misled the parser, so would the lines and the loops be.
        let is_readable = !syntax.is_too_large() && !has_plain_error(syntax);
        let recorded = builder.language().recorded.filter(|_| is_readable);
        let program = match recorded.map(|recorded| recorded(syntax)) {
            Some(variant) if is_harnessed => {
                builder.build_batch(&[&variant.text], &variant)?.remove(0)
            }
            Some(variant) => builder.build_copy(Purpose::Run, &variant)?,
            None => None,
        };
        Ok(program.map(|program| Self { source: &builder.source, syntax, plain, program }))
    }

    pub fn record(&self, input: &Input, budget: Budget) -> Result<RecordedRun> {
        let gears = input.cases().iter().map(|case| case.gears.len()).max().unwrap_or(0);
        let width = LEAST_WIDTH.max(gears + 2);
        let affordable = MOST_STEPS * LEAST_WIDTH / width;
        let (steps, is_ended) = match budget {
            Budget::ForEachMove(steps) => ((steps * input.move_count()).min(affordable), true),
            Budget::Longest => (affordable, true),
            Budget::ToTheEnd => (affordable, false),
        };
        let recorder_settings = &format!("{width} {steps} {MOST_LOG_BYTES} {}", u8::from(is_ended));
        let Runner { limits: usual, reader, .. } = *self.plain;
        // Logging takes time of its own.
        let limits = Limits { time: usual.time + Duration::from_secs(3), ..usual.tightened() };
        let text = input.to_string();
        let mut run =
            self.program.run(&Job { recorder_settings, fuel: FUEL, ..Job::new(&text, limits) })?;

        let recording = Recording::parse(&std::mem::take(&mut run.log), width);
        let trial = Trial::new(input.clone(), run);
        let has_answers = reader.finds_answers(&trial) && !(recording.is_cut && is_ended);
        let score = |number: Option<&str>| number?.split('.').next()?.parse().ok();
        let scores = if has_answers { reader.numbers(&trial).map(score).collect() } else { None };
        Ok(RecordedRun { trial, recording, scores })
    }

    pub fn record_all(&self, inputs: &[Input], budget: Budget) -> Result<Vec<RecordedRun>> {
        self.plain.host.map(inputs, |input| self.record(input, budget))
    }

    /// Whether the plain copy ends and prints as the recorded one did. If not, nothing may be said.
    pub fn is_faithful(&self, run: &RecordedRun) -> Result<bool> {
        Ok(!run.recording.is_cut && run.is_like(&*self.plain.run(&run.trial.input)?))
    }
}

impl RecordedRun {
    /// Whether it went to its end, with or without an answer.
    pub fn is_whole(&self) -> bool {
        !self.recording.is_cut && (self.scores.is_some() || self.trial.run.end == End::Finished)
    }

    pub fn is_like(&self, plain: &Trial) -> bool {
        let (own, plain) = (&self.trial.run, &plain.run);
        match (own.end, plain.end) {
            (End::Finished, End::Finished) => own.stdout == plain.stdout,
            (End::Failed(_), End::Failed(_)) => true,
            _ => false,
        }
    }
}
