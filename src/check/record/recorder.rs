//! The copy that logs what it does, and its runs.

use std::sync::Arc;
use std::time::Duration;

use super::Recording;
use crate::check::Result;
use crate::check::build::{Builder, has_plain_error};
use crate::check::host::{End, Job, Limits, Program, Purpose};
use crate::check::judge::{AnswerReader, Judge, Runner, Trial};
use crate::check::languages::with_macros_written_out;
use crate::check::syntax::Syntax;
use crate::problem::Input;

/// Of a list, this many items are logged, or as many as the train needs.
const LEAST_WIDTH: usize = 12;
const MOST_LOG_BYTES: usize = 4 << 20;
const MOST_STEPS: usize = 60_000;
/// Under a harness. The recorder has a budget of its own.
const FUEL: usize = 1 << 30;

pub struct Recorder<'a> {
    pub builder: &'a Builder,
    /// The text that it is a copy of, with the macros that mislead the parser written out.
    pub syntax: Syntax,
    limits: Limits,
    reader: AnswerReader,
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
    /// For the text of this `judge`, which has had this `real` run.
    pub fn of(
        builder: &'a Builder,
        syntax: &Syntax,
        judge: &Judge,
        real: &Trial,
    ) -> Result<Option<Self>> {
        let harness_suits = !std::ptr::eq(judge.quickest_like(real)?, &raw const judge.real);
        Self::new(builder, syntax, judge.real.limits, judge.real.reader, harness_suits)
    }

    /// `None` if the language has no recorder, or the copy does not compile.
    pub fn new(
        builder: &'a Builder,
        syntax: &Syntax,
        usual: Limits,
        reader: AnswerReader,
        harness_suits: bool,
    ) -> Result<Option<Self>> {
        let language = builder.language();
        let syntax = language.parse(with_macros_written_out(syntax));
        // Where a macro has misled the parser, so would the lines and the loops be.
        let is_readable = !syntax.is_too_large() && !has_plain_error(&syntax);
        let program =
            match language.recorded.filter(|_| is_readable).map(|copy_of| copy_of(&syntax)) {
                Some(variant) if harness_suits && language.starts_slowly() => {
                    builder.build_batch(&[&variant.text], &variant)?.remove(0)
                }
                Some(variant) => builder.build_copy(Purpose::Run, &variant)?,
                None => None,
            };
        // Logging takes time of its own.
        let limits = Limits { time: usual.time + Duration::from_secs(3), ..usual.tightened() };
        Ok(program.map(|program| Self { builder, syntax, limits, reader, program }))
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
        let (limits, reader, text) = (self.limits, self.reader, input.to_string());
        let mut run =
            self.program.run(&Job { recorder_settings, fuel: FUEL, ..Job::new(&text, limits) })?;

        let recording = Recording::parse(
            &std::mem::take(&mut run.log),
            width,
            self.builder.language().io.booleans,
        );
        let trial = Trial::new(input.clone(), run);
        let has_answers = reader.finds_answers(&trial) && !(recording.is_cut && is_ended);
        let score = |number: Option<&str>| number?.split('.').next()?.parse().ok();
        let scores = if has_answers { reader.numbers(&trial).map(score).collect() } else { None };
        Ok(RecordedRun { trial, recording, scores })
    }

    pub fn record_all(&self, inputs: &[Input], budget: Budget) -> Result<Vec<RecordedRun>> {
        self.builder.host.map(inputs, |input| self.record(input, budget))
    }
}

impl RecordedRun {
    /// Whether it went to its end, with or without an answer.
    pub fn is_whole(&self) -> bool {
        !self.recording.is_cut && (self.scores.is_some() || self.trial.run.end == End::Finished)
    }

    /// Whether the `plain` text ends and prints as its recorded copy did. If not, nothing may be said.
    pub fn is_faithful_to(&self, plain: &Runner) -> Result<bool> {
        Ok(!self.recording.is_cut && self.is_like(&*plain.run(&self.trial.input)?))
    }

    pub fn is_like(&self, plain: &Trial) -> bool {
        let (recorded, plain) = (&self.trial.run, &plain.run);
        match (recorded.end, plain.end) {
            (End::Finished, End::Finished) => recorded.stdout == plain.stdout,
            (End::Failed(_), End::Failed(_)) => true,
            _ => false,
        }
    }
}
