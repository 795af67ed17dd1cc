//! Versions of a program, built at once and run under a harness: quickly, but only nearly as the
//! judge would run them.
//!
//! A harness reads jobs from its standard input. Each is a line, `VERSION FUEL LENGTH`, and then
//! that many bytes of input. Each entry into one of the [`blocks`] burns one of the fuel, so a
//! version that never ends costs a moment. For each job the harness prints the end of the version's
//! output, and then its status between two [`SEPARATOR`]s: `F` if it finished, `C` if it crashed or
//! `E` if it was endless, and then a `1` or a `0` for each block, for whether it was reached.

use std::fmt::Write;
use std::process::ExitStatus;

use super::batch_source::{MOST_BLOCKS, Version, blamed, blocks, combine};
use super::language::Start;
use super::{Language, Program, Workbench};
use crate::check::error::{CheckError, Result};
use crate::check::process::{Cancelled, End, Limits, Run, is_interrupted};
use crate::problem::Input;

const SEPARATOR: char = '\u{1e}';
/// For one start of a harness.
const MOST_JOB_BYTES: usize = 1 << 20;
const FUEL_FOR_A_TURN: usize = 200;

pub struct Batch {
    harness: Program,
    /// For each version, how many blocks it has, or `None` if it does not compile.
    block_counts: Vec<Option<usize>>,
    fuel: usize,
}

pub struct Job<'a> {
    pub version: usize,
    pub input: &'a Input,
}

pub struct Report {
    pub run: Run,
    /// For each of the version's [`blocks`]. Empty if that is not known.
    pub reached: Vec<bool>,
}

impl Batch {
    /// Whether starting a program costs so much that a harness is worth building for one version.
    pub const fn pays_for(language: &Language) -> bool {
        !matches!(language.start, Start::Binary)
    }

    /// Builds again without the versions that the compiler blames. `None` if none is left.
    pub fn build(bench: &Workbench, texts: &[&str], cancelled: Cancelled) -> Result<Option<Self>> {
        let language = bench.language();
        let Some((idioms, batching)) = &language.repair else { return Ok(None) };
        let mut syntaxes = Vec::new();
        for text in texts {
            stop_if(cancelled)?;
            syntaxes.push(language.parse(*text));
        }
        let mut versions = Vec::new();
        for (number, syntax) in syntaxes.iter().enumerate() {
            // A syntax error would spill into the versions after it.
            if !syntax.has_errors() || bench.source.syntax.has_errors() {
                versions.push(Version::new(number, language, idioms, batching, syntax));
            }
        }
        while !versions.is_empty() {
            let source = combine(batching, bench.source.extension, &versions);
            let build = match bench.toolchain.build(&source, cancelled) {
                Err(CheckError::CompilerGaveOut { .. }) => break,
                build => build?,
            };
            if let Some(harness) = build.program {
                let mut block_counts = vec![None; texts.len()];
                for &Version { number, .. } in &versions {
                    block_counts[number] = Some(blocks(&syntaxes[number]).len());
                }
                return Ok(Some(Self { harness, block_counts, fuel: batching.fuel }));
            }
            let (blamed, before) = (blamed(&build.compiler_output), versions.len());
            versions.retain(|version| !blamed.contains(&version.number));
            if versions.len() == before {
                break;
            }
        }
        Ok(None)
    }

    /// A report for each job, unless its version does not compile or has broken the `limits`, which
    /// are for one start of the harness. If a job stops it, it is started again for the rest.
    pub fn run(
        &self,
        jobs: &[Job],
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<Vec<Option<Report>>> {
        let mut reports: Vec<Option<Report>> = jobs.iter().map(|_| None).collect();
        let mut waiting: Vec<usize> = (0..jobs.len()).collect();
        waiting.retain(|&place| self.block_counts[jobs[place].version].is_some());
        while !waiting.is_empty() {
            let text = self.text_of(waiting.iter().map(|&place| &jobs[place]));
            let run = self.harness.run(&text, Limits { output_mib: 7, ..limits }, cancelled)?;
            let (mut told, last_words) = reports_in(&run.stdout);
            // The unreported job is not to blame if earlier ones used up a limit, or called `exit`.
            let culprit = told.is_empty().then(|| jobs[waiting[0]].version);
            if culprit.is_some() {
                let run = Run { end: run.end, stdout: last_words.into(), stderr: String::new() };
                told.push(Report { run, reached: Vec::new() });
            }
            for (place, mut report) in waiting.drain(..told.len().min(waiting.len())).zip(told) {
                let blocks = self.block_counts[jobs[place].version].unwrap_or(0);
                report.reached.truncate(blocks.min(MOST_BLOCKS));
                reports[place] = Some(report);
            }
            if !matches!(run.end, End::Finished | End::Failed(_)) {
                waiting.retain(|&place| Some(jobs[place].version) != culprit);
            }
        }
        Ok(reports)
    }

    /// As many of the jobs as one start can take.
    fn text_of<'a>(&self, jobs: impl Iterator<Item = &'a Job<'a>>) -> String {
        let mut text = String::new();
        for Job { version, input } in jobs {
            let fuel = self.fuel + FUEL_FOR_A_TURN * input.most_turns();
            let input = input.to_string();
            let _ = write!(text, "{version} {fuel} {}\n{input}", input.len());
            if text.len() >= MOST_JOB_BYTES {
                break;
            }
        }
        text
    }
}

/// For long work in this process. Running a program makes the same test by itself.
pub fn stop_if(cancelled: Cancelled) -> Result<()> {
    if is_interrupted() || cancelled() { Err(CheckError::Interrupted) } else { Ok(()) }
}

/// Those of the jobs that a harness got through, and what it printed after them.
fn reports_in(stdout: &str) -> (Vec<Report>, &str) {
    let pieces: Vec<&str> = stdout.split(SEPARATOR).collect();
    let (last_words, pieces) = pieces.split_last().expect("a split has a piece");
    let mut reports = Vec::new();
    for pair in pieces.chunks_exact(2) {
        let mut status = pair[1].bytes();
        let end = match status.next() {
            Some(b'F') => End::Finished,
            Some(b'E') => End::OutOfTime,
            _ => End::Failed(ExitStatus::default()),
        };
        let run = Run { end, stdout: pair[0].into(), stderr: String::new() };
        reports.push(Report { run, reached: status.map(|digit| digit == b'1').collect() });
    }
    (reports, last_words)
}
