//! The steps of a check, in order: build, choose the problem, judge, diagnose, and then repair.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::build::{Builder, Compiled, Unwrapped};
use super::diagnose::{
    self, Counterexample, Judgement, Kind, Origin, UnwrappedCopy, sanitize, source,
};
use super::finding::Finding;
use super::host::{Build, Host, Limits, Program, Progress};
use super::judge::{AnswerReader, Judge, Outcome, Programs, Remark, Scope, Tests, Verdict};
use super::languages::{JudgesRules, Profile};
use super::recognise::Choice;
use super::record::Recorder;
use super::repair::{self, RepairTask};
use super::source::Source;
use super::{CheckError, Result};
use crate::problem::{Input, Problem};

#[derive(Default)]
pub struct Options {
    /// A limit given here is final; without one, the judge's limit and allowance apply.
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    pub tests: Tests,
    /// If there is one, nothing else is run for the verdict.
    pub input: Option<Input>,
    /// One that an earlier version failed.
    pub retry: Option<Input>,
}

pub enum Subject {
    Source(Arc<Source>),
    /// The user's own command.
    Command(Arc<dyn Program>),
}

/// If `problem` is only a guess or the default, the user's input or a trial run may replace it.
pub fn check(
    host: Arc<dyn Host>,
    name: String,
    subject: Result<Subject>,
    (problem, chosen_by): (Problem, Choice),
    options: &Options,
) -> Finding {
    let mut check = Check { host, options, problem, chosen_by };
    if let (Some(input), true) = (&options.input, chosen_by.is_tentative()) {
        (check.problem, check.chosen_by) = (input.problem(), Choice::Stated);
    }
    let judgement = subject.and_then(|subject| match subject {
        Subject::Source(source) => check.source(source),
        Subject::Command(real) => check.program(None, Programs { real, harnessed: None }, ""),
    });
    Finding { name, problem: check.problem, chosen_by: check.chosen_by, judgement, repair: None }
}

/// The last step, which is apart so that the rest can be told first.
pub fn look_for_repair(finding: &mut Finding, options: &Options, time: Duration) -> Result<()> {
    let Ok(judgement) = &mut finding.judgement else { return Ok(()) };
    let Some(task) = RepairTask::of(judgement, finding.problem) else { return Ok(()) };
    let outcome = repair::search(&task, &options.tests, time)?;
    if let repair::Outcome::Found(repair) = &outcome {
        judgement.add_repair(repair.as_cause());
    }
    finding.repair = Some(outcome);
    Ok(())
}

/// Makes later checks of texts like this one quicker.
pub fn prepare_for(host: Arc<dyn Host>, source: Arc<Source>) -> Result<()> {
    let builder = Builder::new(host, source)?;
    let profiles = [Profile::Judges, Profile::Quick, Profile::Sanitized];
    builder.host.map(&profiles, |&profile| builder.precompile(profile)).map(drop)
}

/// The program as the judge builds it, and under the harness.
fn first_builds(builder: &Builder, limits: Limits) -> Result<(Build, Compiled)> {
    let (source, is_built) = (&builder.source, AtomicBool::new(false));
    let real = || builder.build(source.text()).inspect(|_| is_built.store(true, Relaxed));
    let copies = || {
        let harnessed = builder.build_harnessed(source.text())?;
        // A shortcut makes copies so much quicker that there is time for those of a diagnosis too.
        let is_idle = || harnessed.is_some() && builder.has_shortcut() && !is_built.load(Relaxed);
        if is_idle() {
            sanitize::sanitized(builder, source.text())?;
        }
        if is_idle() {
            Recorder::new(builder, &source.syntax, limits, AnswerReader::Exact, false)?;
        }
        Ok(harnessed)
    };
    builder.host.both(real, copies)
}

struct Check<'a> {
    host: Arc<dyn Host>,
    options: &'a Options,
    problem: Problem,
    chosen_by: Choice,
}

impl Check<'_> {
    fn source(&mut self, source: Arc<Source>) -> Result<Judgement> {
        self.host.show_progress(Progress::Building);
        let builder = Arc::new(Builder::new(Arc::clone(&self.host), Arc::clone(&source))?);
        let (build, harnessed) = first_builds(&builder, self.limits(Some(&builder)))?;
        let mut judgement = match build.program.clone() {
            Some(real) => {
                self.program(Some(&builder), Programs { real, harnessed }, &build.compiler_output)?
            }
            None => self.compile_error(builder, build)?,
        };
        if !judgement.has(Kind::OtherProblem) {
            judgement.add_causes(source::before_submitting(&source, self.problem));
        }
        let diagnostics = source.relocated(&judgement.diagnostics);
        Ok(Judgement { diagnostics, source: Some(source), ..judgement })
    }

    fn compile_error(&self, builder: Arc<Builder>, build: Build) -> Result<Judgement> {
        let (causes, limits) = (source::of_refusal(&builder, &build)?, self.limits(Some(&builder)));
        let text = Unwrapped::of(&builder.source);
        let copy = Some(UnwrappedCopy { builder, text, reader: AnswerReader::Exact });
        let diagnostics = build.compiler_output;
        Ok(Judgement {
            logic: None,
            causes,
            diagnostics,
            copy,
            ..Judgement::of(Verdict::CompileError, limits)
        })
    }

    fn program(
        &mut self,
        builder: Option<&Arc<Builder>>,
        programs: Programs,
        warnings: &str,
    ) -> Result<Judgement> {
        let plain_builder = builder.map(Arc::as_ref);
        if self.chosen_by.is_tentative() {
            self.choose_problem(plain_builder, &programs)?;
        }
        let (asked, limits) = (self.asked_inputs()?, self.limits(plain_builder));
        let scope = asked.as_deref().map_or(Scope::Everything(&self.options.tests), Scope::Only);
        let mut judge = Judge::new(&*self.host, programs, self.problem, scope, limits);
        let outcome = if builder.is_some() { judge.judge()? } else { judge.judge_command()? };

        let mut judgement = match (outcome, scope) {
            (Outcome::Passed(_), Scope::Only(inputs)) => {
                diagnose::follow(plain_builder, &judge, judge.real.run(&inputs[0])?)?
            }
            (Outcome::Passed(passed), _) => {
                Judgement { passed, ..Judgement::of(Verdict::Accepted, limits) }
            }
            (Outcome::Failed(failure), _) => {
                self.host.show_progress(Progress::Diagnosing);
                diagnose::diagnose(builder, &judge, &failure, warnings, self.chosen_by)?
            }
            (Outcome::FailedTest(test, run), _) => {
                let disagrees_with_rule = test.remark == Some(Remark::DisagreesWithRule);
                let origin = Origin::Test { name: test.name.clone(), disagrees_with_rule };
                let (input, expected) = (test.input.clone(), test.expected.clone());
                let (verdict, diagnostics) = (Verdict::of(&run, &expected), run.stderr.clone());
                let counterexample =
                    Some(Counterexample { input, expected, run, copy: None, origin });
                Judgement { counterexample, diagnostics, ..Judgement::of(verdict, limits) }
            }
        };
        if let Some(builder) = builder {
            judgement.causes.extend(diagnose::blocked(builder, &judge)?);
        }
        if let Some(input) =
            self.options.retry.as_ref().filter(|input| input.problem() == self.problem)
        {
            judgement.on_retry = Some(judge.real.run(input)?.verdict);
        }
        let is_failed = judgement.verdict != Verdict::Accepted;
        judgement.add_causes(is_failed.then(|| Kind::Unexplained.at(None)));
        Ok(judgement)
    }

    /// A guess gives way to the problem whose easy inputs the program answers.
    fn choose_problem(&mut self, builder: Option<&Builder>, programs: &Programs) -> Result<()> {
        let mut problems = Problem::ALL;
        problems.sort_by_key(|&problem| problem != self.problem);
        let answered_by = |programs| {
            let (scope, limits) = (Scope::Only(&[]), self.limits(builder));
            let judge = Judge::new(&*self.host, programs, self.problem, scope, limits);
            diagnose::problem_answered(&judge, &problems)
        };
        let mut answered = answered_by(programs.clone())?;
        if let (None, Some(builder)) = (answered, builder)
            && let Some(real) = diagnose::reading_no_file(builder)?
        {
            answered = answered_by(Programs { real, harnessed: None })?;
        }
        if let Some(other) = answered.filter(|&other| other != self.problem) {
            (self.problem, self.chosen_by) = (other, Choice::Trial);
        }
        Ok(())
    }

    /// The user's input as the judge would send it: in this problem's format, and on Baekjoon a case at a time.
    fn asked_inputs(&self) -> Result<Option<Vec<Input>>> {
        let Some(input) = &self.options.input else { return Ok(None) };
        let per_run = if self.problem.numbers_its_cases() { input.cases().len() } else { 1 };
        let inputs =
            input.cases().chunks(per_run).map(|cases| Input::new(self.problem, cases).ok());
        inputs.collect::<Option<_>>().map(Some).ok_or(CheckError::InputDoesNotSuit(self.problem))
    }

    /// A command has no language, and so no allowance.
    fn limits(&self, builder: Option<&Builder>) -> Limits {
        let judges = builder
            .map_or(&JudgesRules::PLAIN, |builder| &builder.language().judge)
            .limits(self.problem);
        let Options { time_limit: time, memory_limit_mib: mib, .. } = self.options;
        Limits::new(time.unwrap_or(judges.time), mib.unwrap_or(judges.memory_mib))
    }
}
