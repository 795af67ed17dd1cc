//! Texts that are built together, and then marked on probes under their harness.

use std::time::Duration;

use super::RepairTask;
use super::marks::{Mark, StagedInput, penalty};
use crate::check::Result;
use crate::check::build::Compiled;
use crate::check::host::{End, Job, Limits, Program, Run};
use crate::check::judge::fuel_for;
use crate::check::languages::{Profile, Variant};

/// Only a version that hangs without burning fuel makes a harness wait so long.
const TIME: Duration = Duration::from_millis(1500);
const MEMORY_MIB: u64 = 512;
/// A smaller share would be nearly all the compiler's start.
const SMALLEST_SHARE: usize = 20;

impl RepairTask {
    pub(super) fn build_all(&self, texts: &[&str]) -> Result<Vec<Compiled>> {
        self.build_on(self.host().cores(), texts)
    }

    /// One core readies the headers for the builds to come, while the others do this one.
    pub(super) fn build_all_and_precompile(&self, texts: &[&str]) -> Result<Vec<Compiled>> {
        let build = || self.build_on((self.host().cores() - 1).max(1), texts);
        Ok(self.host().both(|| self.builder.precompile(Profile::Quick), build)?.1)
    }

    fn build_on(&self, cores: usize, texts: &[&str]) -> Result<Vec<Compiled>> {
        let host = self.host();
        // The languages that start slowly have one warm compiler, or need none.
        let cores = if self.builder.language().starts_slowly() { 1 } else { cores };
        let shares: Vec<_> =
            texts.chunks(texts.len().div_ceil(cores).max(SMALLEST_SHARE)).collect();
        Ok(host
            .map(&shares, |share| self.builder.build_batch(share, &Variant::default()))?
            .concat())
    }

    /// Once a candidate gets stuck, or its penalty is above `most`, it is taken to fail the rest.
    pub(super) fn mark<'p>(
        &self,
        candidate: &dyn Program,
        probes: impl IntoIterator<Item = &'p StagedInput>,
        most: u32,
    ) -> Result<Vec<Mark>> {
        // A limit above the judge's tells of a slow machine.
        let judges = self.builder.language().judge.limits(self.problem).time;
        let time = TIME.mul_f64(self.limits.time.div_duration_f64(judges).max(1.0));
        let limits = Limits::new(time, MEMORY_MIB);
        let (mut marks, mut is_stuck) = (Vec::new(), false);
        for probe in probes {
            let run = if is_stuck || penalty(&marks) > most {
                Run { end: End::OutOfTime, ..Run::default() }
            } else {
                let text = probe.input.to_string();
                candidate.run(&Job { fuel: fuel_for(&probe.input), ..Job::new(&text, limits) })?
            };
            is_stuck = !matches!(run.end, End::Finished | End::Failed(_)) && !run.is_out_of_fuel;
            marks.push(Mark::of(probe, run, self.reader));
        }
        Ok(marks)
    }
}
