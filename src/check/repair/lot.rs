//! Texts that are built together, and then marked on some probes each.

use std::time::Duration;

use super::RepairTask;
use super::marks::{Mark, Probe};
use crate::check::error::Result;
use crate::check::process::{Cancelled, Cores, End, Limits, Run};
use crate::check::program::{Harnessed, Program, Report, Variant, judges_limits};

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
    /// `None` for a text that does not compile.
    built: Vec<Option<Built>>,
}

enum Built {
    Harnessed(Harnessed),
    Alone(Program),
}

impl<'a> Lot<'a> {
    pub fn build(shop: Workshop<'a>, texts: &[&str]) -> Result<Self> {
        let Workshop { task: RepairTask { bench, .. }, cores, is_late, has_harness } = shop;
        let for_each_core = texts.len().div_ceil(cores.count()).max(SMALLEST_SHARE);
        let share_size = match (has_harness, bench.language().starts_slowly()) {
            (false, _) => 1,
            (true, false) => for_each_core,
            // These have one warm compiler, or need none.
            (true, true) => usize::MAX,
        };
        let build_share = |texts: &&[&str]| -> Result<Vec<Option<Built>>> {
            if !has_harness {
                return Ok(vec![bench.build(&Variant::of(texts[0]), is_late)?.map(Built::Alone)]);
            }
            let batch = bench.build_batch(texts, is_late)?;
            Ok(batch.into_iter().map(|version| version.map(Built::Harnessed)).collect())
        };
        let mut built = Vec::new();
        for share in cores.map(&texts.chunks(share_size).collect::<Vec<_>>(), build_share) {
            built.extend(share?);
        }
        Ok(Self { shop, built })
    }

    /// Of the unwrapped text alone, whose harness the diagnosis may have built already.
    pub fn of_unwrapped(shop: Workshop<'a>) -> Result<Self> {
        let built = vec![shop.task.bench.harnessed()?.map(Built::Harnessed)];
        Ok(Self { shop, built })
    }

    /// Each text's marks on the probes that are `picked` for it. `None` if there are none.
    pub fn mark(&self, picked: &[Vec<&Probe>]) -> Result<Vec<Option<Vec<Mark>>>> {
        let texts: Vec<usize> =
            (0..picked.len()).filter(|&text| !picked[text].is_empty()).collect();
        let marked = self.shop.cores.map(&texts, |&text| self.mark_text(text, &picked[text]));
        let mut marks = vec![None; picked.len()];
        for (text, own) in texts.into_iter().zip(marked) {
            marks[text] = own?;
        }
        Ok(marks)
    }

    pub fn harnessed(&self, text: usize) -> Option<Harnessed> {
        let Some(Built::Harnessed(harnessed)) = &self.built[text] else { return None };
        Some(harnessed.clone())
    }

    /// `None` if it does not compile.
    pub fn mark_text(&self, text: usize, probes: &[&Probe]) -> Result<Option<Vec<Mark>>> {
        let reports = match &self.built[text] {
            Some(Built::Harnessed(harnessed)) => self.run_harnessed(harnessed, probes)?,
            Some(Built::Alone(program)) => self.run_alone(program, probes)?,
            None => return Ok(None),
        };
        let mark = |(probe, report): (&&Probe, _)| Mark::of(probe, report, self.shop.task.reader);
        Ok(Some(probes.iter().zip(reports).map(mark).collect()))
    }

    /// A text that gets stuck once is not waited for again.
    fn run_harnessed(&self, harnessed: &Harnessed, probes: &[&Probe]) -> Result<Vec<Report>> {
        let mut reports: Vec<Report> = Vec::new();
        for probe in probes {
            reports.push(if reports.last().is_some_and(|report| report.is_stuck) {
                let run = Run { end: End::OutOfTime, stdout: String::new(), stderr: String::new() };
                Report { is_stuck: true, ..run.into() }
            } else {
                harnessed.run(&probe.input, self.limits(HARNESS_TIME), self.shop.is_late)?
            });
        }
        Ok(reports)
    }

    fn run_alone(&self, program: &Program, probes: &[&Probe]) -> Result<Vec<Report>> {
        let run = |probe: &&Probe| {
            let run =
                program.run(&probe.input.to_string(), self.limits(ALONE_TIME), self.shop.is_late);
            run.map(Report::from)
        };
        self.shop.cores.map(probes, run).into_iter().collect()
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
