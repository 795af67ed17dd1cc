//! Texts that are built together, a share on each core, and then marked on some probes each.

use std::time::Duration;

use super::RepairTask;
use super::marks::{Mark, Probe};
use crate::check::error::Result;
use crate::check::process::{Cancelled, Cores, Limits};
use crate::check::program::{Batch, Job, Program, Report, Variant, judges_limits};

/// Only a version that hangs without burning fuel makes a harness wait so long.
const HARNESS_TIME: Duration = Duration::from_millis(1500);
const ALONE_TIME: Duration = Duration::from_millis(500);
/// A smaller share would be nearly all the compiler's start.
const SMALLEST_SHARE: usize = 20;

/// What every step of a search works with.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub task: &'a RepairTask,
    pub cores: &'a Cores,
    pub is_late: Cancelled<'a>,
    /// Without it, each text is built and run as the judge would, which is far slower.
    pub has_harness: bool,
}

pub struct Lot<'a> {
    pub shop: Workshop<'a>,
    shares: Vec<Share>,
    share_size: usize,
}

enum Share {
    Together(Batch),
    Alone(Program),
    Refused,
}

impl<'a> Lot<'a> {
    pub fn build(shop: Workshop<'a>, texts: &[&str]) -> Result<Self> {
        let Workshop { task: RepairTask { bench, .. }, cores, is_late, has_harness } = shop;
        let for_each_core = texts.len().div_ceil(cores.count()).max(SMALLEST_SHARE);
        let share_size = if has_harness { for_each_core } else { 1 };
        let build = |texts: &&[&str]| {
            let share = if has_harness {
                Batch::build(bench, texts, is_late)?.map(Share::Together)
            } else {
                bench.build(&Variant::of(texts[0]), is_late)?.map(Share::Alone)
            };
            Ok(share.unwrap_or(Share::Refused))
        };
        let shares = cores.map(&texts.chunks(share_size).collect::<Vec<_>>(), build);
        Ok(Self { shop, shares: shares.into_iter().collect::<Result<_>>()?, share_size })
    }

    /// Each text's marks on the probes that are `picked` for it. `None` if it could not be run.
    pub fn mark(&self, picked: &[Vec<&Probe>]) -> Result<Vec<Option<Vec<Mark>>>> {
        let work: Vec<_> = self.shares.iter().zip(picked.chunks(self.share_size)).collect();
        let mut marks = Vec::new();
        for share in self.shop.cores.map(&work, |(share, picked)| self.mark_share(share, picked)) {
            marks.extend(share?);
        }
        Ok(marks)
    }

    /// The harness that has this text, and the number that it goes by there.
    pub fn harness_of(&self, text: usize) -> Option<(&Batch, usize)> {
        let Share::Together(batch) = &self.shares[text / self.share_size] else { return None };
        Some((batch, text % self.share_size))
    }

    fn mark_share(&self, share: &Share, picked: &[Vec<&Probe>]) -> Result<Vec<Option<Vec<Mark>>>> {
        let mut jobs = Vec::new();
        for (version, probes) in picked.iter().enumerate() {
            jobs.extend(probes.iter().map(|probe| Job { version, input: &probe.input }));
        }
        let reports = match share {
            Share::Together(batch) => {
                batch.run(&jobs, self.limits(HARNESS_TIME), self.shop.is_late)?
            }
            Share::Alone(program) => self.run_alone(program, &jobs)?,
            Share::Refused => Vec::new(),
        };
        let mut reports = reports.into_iter();
        let mut marks = Vec::new();
        for probes in picked {
            let own: Vec<Option<Report>> = reports.by_ref().take(probes.len()).collect();
            let was_run = own.iter().any(Option::is_some);
            let mark =
                |(probe, report): (&&Probe, _)| Mark::of(probe, report, self.shop.task.reader);
            marks.push(was_run.then(|| probes.iter().zip(own).map(mark).collect()));
        }
        Ok(marks)
    }

    fn run_alone(&self, program: &Program, jobs: &[Job]) -> Result<Vec<Option<Report>>> {
        let run = |job: &Job| {
            let run =
                program.run(&job.input.to_string(), self.limits(ALONE_TIME), self.shop.is_late)?;
            Ok(Some(Report { run, reached: Vec::new() }))
        };
        self.shop.cores.map(jobs, run).into_iter().collect()
    }

    fn limits(&self, usual: Duration) -> Limits {
        let RepairTask { problem, bench, limits: given, .. } = self.shop.task;
        let judges = judges_limits(*problem, Some(bench.language()));
        Limits { time: stretched(usual, judges.time, given.time), memory_mib: 512, ..*given }
    }
}

/// A limit above the judge's tells of a slow machine, where a screen needs as many times longer.
fn stretched(time: Duration, judges_limit: Duration, given_limit: Duration) -> Duration {
    time.mul_f64(given_limit.div_duration_f64(judges_limit).max(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_raised_time_limit_stretches_a_screen_and_a_lowered_one_does_not_shrink_it() {
        let under = |given| stretched(ALONE_TIME, Duration::from_secs(8), given).as_millis();
        assert_eq!([1, 8, 12, 80].map(Duration::from_secs).map(under), [500, 500, 750, 5000]);
    }
}
