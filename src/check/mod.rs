//! Judging a learner's program: build it, run the suite, shrink the first failure, and say why.

mod build;
mod diagnose;
mod finding;
mod hints;
mod java;
mod languages;
mod mistakes;
mod observe;
mod parallel;
mod process;
pub mod report;
mod shrink;
mod target;
#[cfg(test)]
mod tests;
mod text_file;
mod trials;
mod user_tests;

use std::io;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

use crate::cases::{random_input, suite};
use crate::messages::terminal::printable;
use crate::messages::{Lang, say};
use crate::problem::{Input, Problem};
use build::Built;
use finding::{Counterexample, Judgement};
pub use finding::{Finding, Verdict};
pub use process::{interrupt, is_interrupted};
use target::Kind;
pub use target::Target;
use trials::Trials;
pub use user_tests::UserTest;

pub struct Options {
    pub lang: Lang,
    /// A limit given here is final; without one, the judge's limit and allowance apply.
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    pub extra: u64,
    pub seed: u64,
    pub user_tests: Vec<UserTest>,
}

/// Checks every target, running up to `jobs` programs at once.
pub fn check_all(targets: &[Target], options: &Options, jobs: usize) -> Vec<Finding> {
    let bars = MultiProgress::new();
    let style = ProgressStyle::with_template("{prefix} [{bar:20}] {pos}/{len} {wide_msg}");
    let style = style.expect("a valid template").progress_chars("=> ");
    let jobs_each = (jobs / targets.len()).max(1);
    let check_one = |(number, target): (usize, &Target), _: parallel::Cancelled| {
        let place = if targets.len() > 1 {
            format!("({number}/{}) ", targets.len())
        } else {
            String::new()
        };
        let bar = ProgressBar::new(0).with_style(style.clone());
        let bar = bars.add(bar.with_prefix(place + &printable(target.short_name())));
        let judgement = check(target, options, jobs_each, &bar).map_err(|error| error.to_string());
        bar.finish_and_clear();
        Finding { name: target.name.clone(), problem: target.problem, judgement }
    };
    parallel::map_until(jobs, (1..).zip(targets), check_one, |_| is_interrupted())
}

fn check(
    target: &Target,
    options: &Options,
    jobs: usize,
    bar: &ProgressBar,
) -> io::Result<Judgement> {
    let lang = options.lang;
    bar.set_message(say!(lang, "stage-compiling"));
    let (program, source) = match build::build(target, options)? {
        Built::Program(program, source) => (program, source),
        Built::Rejected(source) => {
            let hints = hints::for_source(&source, target.problem, Verdict::CompileError, lang);
            return Ok(Judgement {
                hints,
                diagnostics: source.compiler_output,
                ..Judgement::of(Verdict::CompileError)
            });
        }
    };
    let run = |input: &str, cancelled: parallel::Cancelled| {
        let run = program.run(input, cancelled)?;
        bar.set_position((bar.position() + 1).min(bar.length().unwrap_or_default()));
        Ok(run)
    };
    let mut trials = Trials::new(&run, jobs);
    let mut judgement = judge(&mut trials, target.problem, options, program.time_limit(), bar)?;
    judgement.hints = hints::for_behaviour(&judgement, &mut trials, lang)?;
    if let Some(source) = &source {
        let more = hints::for_failing_source(source, &program, &judgement, &mut trials, lang)?;
        judgement.hints.extend(more);
        judgement.hints.extend(hints::for_source(source, target.problem, judgement.verdict, lang));
    }
    judgement.cause =
        judgement.counterexample.as_ref().and_then(|found| program.describe(found.end, lang));
    judgement.runs = trials.runs();
    Ok(judgement)
}

/// All that can be learnt from a program's outputs alone.
fn judge(
    trials: &mut Trials,
    problem: Problem,
    options: &Options,
    time_limit: Duration,
    bar: &ProgressBar,
) -> io::Result<Judgement> {
    bar.set_message(say!(options.lang, "stage-testing"));
    let suite = suite(problem);
    bar.set_length(options.extra.saturating_add(suite.len() as u64));
    let mut failure = trials.first_failure(suite.into_iter().map(|(_, input)| input))?;
    for test in options.user_tests.iter().filter(|test| test.suits(problem)) {
        if failure.is_some() {
            break;
        }
        let outcome = trials.run_text(&test.input, &test.expected)?;
        if outcome.verdict != Verdict::Accepted {
            // Only a case that the judge could send, with the right answer, can be shrunk.
            let legal = Input::read_strict(test.input.as_bytes(), Some(problem)).ok();
            failure = trials.first_failure(legal.filter(|_| test.agrees_with_the_rule()))?;
            if failure.is_none() {
                return Ok(Judgement::failed(&outcome, Counterexample::given(test, &outcome)));
            }
        }
    }
    if failure.is_none() {
        failure = trials.first_failure_of_many(
            (0..options.extra).map(|n| random_input(problem, options.seed, n)),
        )?;
    }
    let Some(failure) = failure else { return Ok(Judgement::of(Verdict::Accepted)) };

    bar.set_message(say!(options.lang, "stage-shrinking"));
    let (smallest, minimal) = shrink::shrink(trials, failure, time_limit)?;
    let mut judgement =
        Judgement::failed(&smallest.outcome, Counterexample::found(&smallest, minimal));
    if judgement.verdict == Verdict::WrongAnswer {
        bar.set_message(say!(options.lang, "stage-diagnosing"));
        judgement.mistake = diagnose::name_mistake(trials, problem)?;
        if judgement.mistake.is_none() {
            judgement.observed = observe::wrong_turns(trials, &smallest)?;
        }
    }
    Ok(judgement)
}
