//! Passing the suite under a harness, where each start of the program would be slow.
//!
//! Only a pass is taken from it, and only of a program that has passed real runs too.

use super::{Trial, Trials};
use crate::cases::suite;
use crate::check::error::Result;
use crate::check::process::Cancelled;
use crate::check::program::{Batch, Job};
use crate::problem::{Input, Problem};

/// One input of the suite in this many is left to a real run, so that some of each sort are.
const REAL_STEP: usize = 25;

/// One version in a batch.
pub struct Harnessed<'a> {
    pub batch: &'a Batch,
    pub version: usize,
}

impl Harnessed<'_> {
    /// Inputs of the suite that need no real run, since it passes them as `trials` would judge.
    pub fn passed(
        &self,
        problem: Problem,
        trials: &Trials,
        cancelled: Cancelled,
    ) -> Result<Vec<Input>> {
        // A harness keeps only the end of an output.
        if !trials.reader().expects_answer_last() {
            return Ok(Vec::new());
        }
        let suite = suite(problem);
        let mut jobs = Vec::new();
        for (place, (_, input)) in suite.iter().enumerate() {
            // A harness shows nothing of the time or the memory that a heavy one takes.
            if !place.is_multiple_of(REAL_STEP) && !input.is_heavy() {
                jobs.push(Job { version: self.version, input });
            }
        }
        let mut passed = Vec::new();
        for (job, report) in jobs.iter().zip(self.batch.run(&jobs, trials.limits(), cancelled)?) {
            let trial = report.map(|report| Trial::new(job.input.clone(), &report.run));
            if trial.is_some_and(|trial| !trials.reader().fails(&trial)) {
                passed.push(job.input.clone());
            }
        }
        Ok(passed)
    }
}
