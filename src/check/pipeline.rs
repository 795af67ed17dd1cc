//! The steps of a check, in order: build, judge, unwrap, find the stage, name and observe, repair.

use std::sync::Arc;
use std::time::Duration;

use super::causes::files;
use super::causes::outputs::{self, Diagnosis};
use super::causes::{Hint, HintKind, source_hints};
use super::error::Result;
use super::evidence::Examiner;
use super::finding::{Counterexample, Finding, Judgement};
use super::judge::{Failure, Tests, Trial, Trials, Verdict};
use super::process::{Cancelled, Cores, Limits};
use super::program::{ErrorMessage, Program, Source, Toolchain, Workbench, judges_limits};
use super::recognise::{Choice, Subject, Target};
use super::repair;
use crate::problem::Problem;

pub struct Options {
    /// A limit given here is final; without one, the judge's limit and allowance apply.
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    pub tests: Tests,
}

/// What a check is doing, for whoever is waiting.
#[derive(Clone, Copy)]
pub enum Progress {
    Building,
    /// This many inputs.
    Testing(u64),
    Ran,
    Diagnosing,
}

pub fn check(
    target: &Target,
    options: &Options,
    cores: &Cores,
    tell: &(dyn Fn(Progress) + Sync),
) -> Finding {
    let mut check = Check { problem: target.problem, chosen_by: target.chosen_by, options, tell };
    let judgement = check.build_and_judge(&target.subject, cores);
    Finding {
        name: target.name.clone(),
        problem: check.problem,
        chosen_by: check.chosen_by,
        judgement,
    }
}

/// The last step, which is apart so that the rest can be told first.
pub fn look_for_repair(
    finding: &mut Finding,
    options: &Options,
    time: Duration,
    cores: &Cores,
) -> Result<()> {
    if let Ok(Judgement { task: Some(task), repair: outcome, .. }) = &mut finding.judgement {
        *outcome = Some(repair::search(task, &options.tests, time, cores)?);
    }
    Ok(())
}

struct Check<'a> {
    problem: Problem,
    chosen_by: Choice,
    options: &'a Options,
    tell: &'a (dyn Fn(Progress) + Sync),
}

/// A judgement, or a reason to start again.
enum Attempt {
    Judged(Box<Judgement>),
    /// Runs side by side may have upset one another, through a file that they share.
    RunAlone,
    TakeAs(Problem),
}

impl Check<'_> {
    fn build_and_judge(&mut self, subject: &Subject, cores: &Cores) -> Result<Judgement> {
        let source = match subject {
            Subject::Command(words) => return self.judge(&Program::of_command(words), None, cores),
            Subject::Source(path) => Arc::new(Source::load(path)?),
        };
        (self.tell)(Progress::Building);
        let (toolchain, build) = Toolchain::first_to_build(&source)?;
        let mut judgement = if let Some(program) = &build.program {
            let bench = Workbench::new(Arc::clone(&source), toolchain);
            self.judge(
                program,
                Some(&Examiner { bench: &bench, warnings: &build.compiler_output }),
                cores,
            )?
        } else {
            let error_message = ErrorMessage::of(&build.compiler_output, &source);
            Judgement {
                logic: None,
                hints: source_hints::for_refused_source(
                    &source,
                    &build.compiler_output,
                    &error_message,
                ),
                diagnostics: build.compiler_output,
                error_message: Some(error_message),
                ..Judgement::of(Verdict::CompileError, self.limits(Some(&source)))
            }
        };
        if !judgement.hints.iter().any(|hint| matches!(hint.kind, HintKind::OtherProblem(_))) {
            judgement.hints.extend(source_hints::for_submitting(&source, self.problem));
        }
        Ok(Judgement { source: Some(source), ..judgement })
    }

    fn judge(
        &mut self,
        program: &Program,
        bench: Option<&Examiner>,
        cores: &Cores,
    ) -> Result<Judgement> {
        let one_core = Cores::new(1);
        let mut cores = cores;
        loop {
            match self.attempt(program, bench, cores)? {
                Attempt::Judged(judgement) => return Ok(*judgement),
                Attempt::RunAlone => cores = &one_core,
                Attempt::TakeAs(problem) => {
                    (self.problem, self.chosen_by) = (problem, Choice::Trial);
                }
            }
        }
    }

    fn attempt(
        &self,
        program: &Program,
        bench: Option<&Examiner>,
        cores: &Cores,
    ) -> Result<Attempt> {
        let tests = &self.options.tests;
        let limits = self.limits(bench.map(|bench| bench.bench.source.as_ref()));
        (self.tell)(Progress::Testing(tests.count(self.problem)));
        let runner = |input: &str, limits, cancelled: Cancelled| {
            program.run(input, limits, cancelled).inspect(|_| (self.tell)(Progress::Ran))
        };
        let mut trials = Trials::new(runner, limits, cores);
        let mut attempt = match tests.first_failure(&mut trials, self.problem)? {
            None => Attempt::Judged(Judgement::of(Verdict::Accepted, limits).into()),
            Some(Failure::Given(test, verdict, run)) => {
                let counterexample = Some(Counterexample::given(test, &run));
                let judgement = Judgement::of(verdict, limits);
                Attempt::Judged(
                    Judgement { counterexample, diagnostics: run.stderr, ..judgement }.into(),
                )
            }
            Some(Failure::Found(failure)) => {
                (self.tell)(Progress::Diagnosing);
                self.examine(program, bench, &mut trials, &failure, cores)?
            }
        };
        if let Attempt::Judged(judgement) = &mut attempt {
            judgement.runs += trials.runs();
        }
        Ok(attempt)
    }

    /// The judgement counts only the runs that `trials` does not.
    fn examine(
        &self,
        program: &Program,
        bench: Option<&Examiner>,
        trials: &mut Trials,
        failure: &Arc<Trial>,
        cores: &Cores,
    ) -> Result<Attempt> {
        let (tests, limits) = (&self.options.tests, trials.limits());
        let unwrapped = match bench {
            Some(bench) => files::unwrap(bench.bench, program, failure, limits)?,
            None => None,
        };
        let copy = unwrapped.as_ref().map_or(program, |unwrapped| &unwrapped.program);
        let mut copy_trials = Trials::new(copy.clone(), limits, cores);
        let diagnosis = if unwrapped.is_none() {
            outputs::diagnose(trials, Arc::clone(failure), tests)?
        } else if let Some(Failure::Found(flaw)) =
            tests.first_failure(&mut copy_trials, self.problem)?
        {
            outputs::diagnose(&mut copy_trials, flaw, tests)?
        } else {
            outputs::of_wrapping(trials, Arc::clone(failure), Some(Verdict::Accepted))?
        };
        if diagnosis.is_unsteady && cores.count() > 1 {
            return Ok(Attempt::RunAlone);
        }
        if let Some(other) = diagnosis.other_problem().filter(|_| self.chosen_by.gives_way()) {
            return Ok(Attempt::TakeAs(other));
        }

        let of_logic = if unwrapped.is_some() { &copy_trials } else { &*trials };
        let hints = unwrapped.as_ref().map(|unwrapped| unwrapped.hints.clone()).unwrap_or_default();
        let mut judgement = judgement_of(&diagnosis, failure, hints, of_logic);
        judgement.runs =
            unwrapped.as_ref().map_or(0, |unwrapped| unwrapped.runs) + copy_trials.runs();
        if let Some(examiner) = bench {
            let bench = unwrapped.as_ref().map_or(examiner.bench, |unwrapped| &unwrapped.bench);
            Examiner { bench, ..*examiner }.add_evidence(
                &mut judgement,
                &diagnosis,
                of_logic,
                cores,
            )?;
        }
        Ok(Attempt::Judged(judgement.into()))
    }

    fn limits(&self, source: Option<&Source>) -> Limits {
        let judges = judges_limits(self.problem, source.map(|source| source.language));
        Limits {
            time: self.options.time_limit.unwrap_or(judges.time),
            memory_mib: self.options.memory_limit_mib.unwrap_or(judges.memory_mib),
            ..judges
        }
    }
}

fn judgement_of(
    diagnosis: &Diagnosis,
    first_failure: &Trial,
    mut hints: Vec<Hint>,
    trials: &Trials,
) -> Judgement {
    let shown = &diagnosis.counterexample;
    hints.extend(diagnosis.hints.iter().cloned().map(Hint::from));
    if source_hints::overflows_stack(&shown.run) {
        hints.push(HintKind::RecursionDepth { remedy: None }.into());
    }
    let is_wrapped = hints.iter().any(|hint| hint.kind.is_wrapping());
    Judgement {
        logic: diagnosis.logic,
        stage: diagnosis.stage,
        counterexample: Some(Counterexample::found(shown, trials.reader(), diagnosis.is_minimal)),
        mistake: diagnosis.mistake,
        observed: diagnosis.observed.clone(),
        hints,
        diagnostics: shown.run.stderr.clone(),
        ..Judgement::of(
            if is_wrapped { first_failure.verdict } else { shown.verdict },
            trials.limits(),
        )
    }
}
