//! Versions of a program, ready to be run: together under a harness, or each built alone.
//!
//! A harness reads jobs from its standard input. Each is a line, `VERSION FUEL LENGTH ENDING`, and
//! then that many bytes of input. Every round of a loop burns one of the fuel, so a version that
//! never ends costs a moment. For each job the harness prints the end of the version's output, and
//! then `1` or `0`, for whether it finished, between two [`SEPARATOR`]s. Once an output does not
//! end in its `ENDING`, unless that is `*`, the version's other jobs are reported without running.

use std::fmt::Write;
use std::process::ExitStatus;
use std::time::Duration;

use super::batch_source::{Version, blamed, combine};
use super::{RepairTask, stop_if};
use crate::check::error::{CheckError, Result};
use crate::check::judge::{AnswerReader, Trial};
use crate::check::process::{Cancelled, End, Limits, Run};
use crate::check::program::{Batching, Program, Variant, judges_limits};
use crate::problem::Input;

const SEPARATOR: char = '\u{1e}';
/// For one start of a harness. Only a version that hangs without burning fuel makes it wait.
const HARNESS_LIMITS: Limits =
    Limits { time: Duration::from_secs(2), memory_mib: 512, output_mib: 7 };
const MOST_JOB_BYTES: usize = 4 << 20;
const ALONE_LIMITS: Limits = Limits { time: Duration::from_millis(500), ..HARNESS_LIMITS };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Together,
    /// Far slower, but each version is built and run as the judge would.
    Alone,
}

pub struct Batch<'a> {
    task: &'a RepairTask,
    cancelled: Cancelled<'a>,
    /// For a small input.
    fuel: u64,
    built: Built,
}

enum Built {
    /// A harness, with the versions that compiled.
    Together(Program, Vec<usize>),
    Alone(Vec<Option<Program>>),
}

impl<'a> Batch<'a> {
    /// Those that do not compile are left out. `None` if the first is one of them.
    pub fn build(
        task: &'a RepairTask,
        texts: &[&str],
        mode: Mode,
        cancelled: Cancelled<'a>,
    ) -> Result<Option<Self>> {
        let Some((_, batching)) = &task.bench.language().repair else { return Ok(None) };
        let built = if mode == Mode::Alone {
            let programs =
                texts.iter().map(|text| task.bench.build(&Variant::of(*text), cancelled));
            Some(Built::Alone(programs.collect::<Result<_>>()?))
        } else {
            build_harness(task, batching, texts, cancelled)?
        };
        Ok(built.map(|built| Self { task, cancelled, fuel: batching.fuel, built }))
    }

    /// For each of these versions, how many of the inputs it passes before it fails one.
    pub fn passes(&self, versions: &[usize], inputs: &[&Input]) -> Result<Vec<usize>> {
        match &self.built {
            Built::Together(harness, built) => {
                self.passes_together(harness, built, versions, inputs)
            }
            Built::Alone(programs) => {
                let count =
                    |&version: &usize| self.passes_alone(programs[version].as_ref(), inputs);
                versions.iter().map(count).collect()
            }
        }
    }

    fn passes_alone(&self, program: Option<&Program>, inputs: &[&Input]) -> Result<usize> {
        let Some(program) = program else { return Ok(0) };
        let limits = self.limits(ALONE_LIMITS);
        for (passed, input) in inputs.iter().enumerate() {
            let run = program.run(&input.to_string(), limits, self.cancelled)?;
            if self.fails(input, &run) {
                return Ok(passed);
            }
        }
        Ok(inputs.len())
    }

    /// A version can stop the harness, which is then started again for the jobs that are left.
    fn passes_together(
        &self,
        harness: &Program,
        built: &[usize],
        versions: &[usize],
        inputs: &[&Input],
    ) -> Result<Vec<usize>> {
        let bodies: Vec<String> =
            inputs.iter().map(|input| job_body(input, self.fuel, self.task.reader)).collect();
        let mut counts = vec![0; versions.len()];
        let mut waiting: Vec<usize> = (0..versions.len())
            .filter(|&place| built.contains(&versions[place]) && !inputs.is_empty())
            .collect();
        while !waiting.is_empty() {
            let (mut text, mut jobs) = (String::new(), Vec::new());
            for &place in &waiting {
                if text.len() >= MOST_JOB_BYTES {
                    break;
                }
                for body in &bodies[counts[place]..] {
                    let _ = write!(text, "{} {body}", versions[place]);
                    jobs.push(place);
                }
            }
            let mut has_failed = vec![false; versions.len()];
            let harness_run = harness.run(&text, self.limits(HARNESS_LIMITS), self.cancelled)?;
            for (place, run) in jobs.into_iter().zip(reports(&harness_run)) {
                has_failed[place] = has_failed[place] || self.fails(inputs[counts[place]], &run);
                counts[place] += usize::from(!has_failed[place]);
            }
            waiting.retain(|&place| !has_failed[place] && counts[place] < inputs.len());
        }
        Ok(counts)
    }

    fn limits(&self, usual: Limits) -> Limits {
        let RepairTask { counterexample, bench, limits: given, .. } = self.task;
        let judges = judges_limits(counterexample.problem(), Some(bench.language()));
        Limits { time: stretched(usual.time, judges.time, given.time), ..usual }
    }

    fn fails(&self, input: &Input, run: &Run) -> bool {
        self.task.reader.fails(&Trial::new(input.clone(), run))
    }
}

/// A limit above the judge's tells of a slow machine, where a screen needs as many times longer.
fn stretched(time: Duration, judges_limit: Duration, given_limit: Duration) -> Duration {
    time.mul_f64(given_limit.div_duration_f64(judges_limit).max(1.0))
}

/// Builds again without the versions that the compiler blames, until it succeeds.
fn build_harness(
    task: &RepairTask,
    batching: &Batching,
    texts: &[&str],
    cancelled: Cancelled,
) -> Result<Option<Built>> {
    let language = task.bench.language();
    let is_parsed = !task.bench.source.syntax.has_errors();
    let mut versions = Vec::new();
    for (number, text) in texts.iter().enumerate() {
        stop_if(cancelled)?;
        let syntax = language.parse(*text);
        // A syntax error would spill into the versions after it.
        if !(is_parsed && syntax.has_errors()) {
            versions.push(Version::new(number, language, batching, &syntax));
        }
    }
    while versions.first().is_some_and(|first| first.number == 0) {
        let source = combine(batching, task.bench.source.extension, &versions);
        let build = match task.bench.toolchain.build(&source, cancelled) {
            Err(CheckError::CompilerGaveOut { .. }) => break,
            build => build?,
        };
        if let Some(program) = build.program {
            let versions = versions.iter().map(|version| version.number).collect();
            return Ok(Some(Built::Together(program, versions)));
        }
        let (blamed, before) = (blamed(&build.compiler_output), versions.len());
        versions.retain(|version| !blamed.contains(&version.number));
        if versions.len() == before {
            break;
        }
    }
    Ok(None)
}

/// All of a job but its version.
fn job_body(input: &Input, fuel: u64, reader: AnswerReader) -> String {
    let text = input.to_string();
    let output = input.output();
    let ending = match output.split_whitespace().next_back() {
        Some(answer) if reader.expects_answer_last() => answer,
        _ => "*",
    };
    format!("{} {} {ending}\n{text}", fuel + 100 * input.most_turns() as u64, text.len())
}

/// The jobs that a harness got through, and the one that stopped it, if that one is to blame.
fn reports(harness: &Run) -> Vec<Run> {
    let pieces: Vec<&str> = harness.stdout.split(SEPARATOR).collect();
    let report = |stdout: &str, end| Run { end, stdout: stdout.into(), stderr: String::new() };
    let end_of = |status: &str| {
        if status == "1" { End::Finished } else { End::Failed(ExitStatus::default()) }
    };
    let mut reports: Vec<Run> =
        pieces.chunks_exact(2).map(|pair| report(pair[0], end_of(pair[1]))).collect();
    // The unreported job is not to blame if earlier ones used up the time, or called `exit`.
    let is_innocent = !reports.is_empty() && matches!(harness.end, End::Finished | End::OutOfTime);
    if !is_innocent {
        reports.push(report(pieces.last().unwrap_or(&""), harness.end));
    }
    reports
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_raised_time_limit_stretches_a_screen_and_a_lowered_one_does_not_shrink_it() {
        let under = |given| stretched(ALONE_LIMITS.time, Duration::from_secs(8), given).as_millis();
        assert_eq!([1, 8, 12, 80].map(Duration::from_secs).map(under), [500, 500, 750, 5000]);
    }
}
