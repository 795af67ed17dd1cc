//! The steps of a check, in order: build, judge, unwrap, find the stage, name and observe, repair.

use std::sync::Arc;
use std::time::Duration;

use super::diagnose::files;
use super::diagnose::outputs::{self, Diagnosis};
use super::diagnose::{Hint, HintKind, Stage, source_hints};
use super::evidence::Workbench;
use super::finding::{Counterexample, Finding, Judgement};
use super::process::{Cancelled, Cores, Limits};
use super::program::{Allowance, Complaint, Program, Source, Toolchain};
use super::recognise::{Choice, Subject, Target};
use super::repair;
use super::search::{Failure, Keep, Tests, Trial, Trials, Verdict, shrink};
use super::trouble::Result;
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
    if let Ok(Judgement { lead: Some(lead), repair: outcome, .. }) = &mut finding.judgement {
        *outcome = Some(repair::search(lead, &options.tests, time, cores)?);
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
            let bench = Workbench {
                source: &source,
                toolchain: &Arc::new(toolchain),
                warnings: &build.compiler_output,
            };
            self.judge(program, Some(&bench), cores)?
        } else {
            let complaint = Complaint::of(&build.compiler_output, &source);
            Judgement {
                logic: None,
                hints: source_hints::for_refused_source(
                    &source,
                    &build.compiler_output,
                    &complaint,
                ),
                diagnostics: build.compiler_output,
                complaint: Some(complaint),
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
        bench: Option<&Workbench>,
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
        bench: Option<&Workbench>,
        cores: &Cores,
    ) -> Result<Attempt> {
        let (tests, limits) =
            (&self.options.tests, self.limits(bench.map(|bench| &**bench.source)));
        (self.tell)(Progress::Testing(tests.count(self.problem)));
        let runner = |input: &str, limits, cancelled: Cancelled| {
            program.run(input, limits, cancelled).inspect(|_| (self.tell)(Progress::Ran))
        };
        let mut trials = Trials::new(&runner, limits, cores);
        let failure = match tests.first_failure(&mut trials, self.problem)? {
            Some(Failure::Found(failure)) => failure,
            Some(Failure::Given(test, verdict, run)) => {
                let counterexample = Some(Counterexample::given(test, &run));
                let judgement = Judgement {
                    counterexample,
                    diagnostics: run.stderr,
                    runs: trials.runs(),
                    ..Judgement::of(verdict, limits)
                };
                return Ok(Attempt::Judged(judgement.into()));
            }
            None => {
                let judgement =
                    Judgement { runs: trials.runs(), ..Judgement::of(Verdict::Accepted, limits) };
                return Ok(Attempt::Judged(judgement.into()));
            }
        };

        (self.tell)(Progress::Diagnosing);
        let (unwrapped, mut runs) = match bench {
            Some(bench) => files::unwrap(bench.source, bench.toolchain, program, &failure, limits)?,
            None => (None, 0),
        };
        let copy = unwrapped.as_ref().map_or(program, |unwrapped| &unwrapped.program);
        let copy_runner =
            |input: &str, limits, cancelled: Cancelled| copy.run(input, limits, cancelled);
        let mut copy_trials = Trials::new(&copy_runner, limits, cores);
        let (diagnosis, logic_trials) = match unwrapped
            .as_ref()
            .map(|_| tests.first_failure(&mut copy_trials, self.problem))
            .transpose()?
        {
            None => (outputs::diagnose(&mut trials, Arc::clone(&failure), tests)?, &trials),
            Some(Some(Failure::Found(flaw))) => {
                (outputs::diagnose(&mut copy_trials, flaw, tests)?, &copy_trials)
            }
            Some(_) => (only_files_are_wrong(&mut trials, Arc::clone(&failure))?, &copy_trials),
        };
        if diagnosis.is_unsteady && cores.count() > 1 {
            return Ok(Attempt::RunAlone);
        } else if let Some(other) = diagnosis.other_problem().filter(|_| self.chosen_by.gives_way())
        {
            return Ok(Attempt::TakeAs(other));
        }

        let (redirection, file_hints) = unwrapped
            .as_ref()
            .map_or_else(Default::default, |copy| (copy.redirection.clone(), copy.hints.clone()));
        let mut judgement = judgement_of(&diagnosis, &failure, file_hints, logic_trials);
        if let Some(bench) = bench {
            bench.add_evidence(&mut judgement, &diagnosis, redirection, logic_trials, cores)?;
        }
        runs += trials.runs() + copy_trials.runs() + judgement.runs;
        Ok(Attempt::Judged(Judgement { runs, ..judgement }.into()))
    }

    fn limits(&self, source: Option<&Source>) -> Limits {
        let (seconds, mib) = self.problem.judge_resources();
        let (time, memory) = source.map_or((Allowance::NONE, Allowance::NONE), |source| {
            (source.language.time, source.language.memory)
        });
        Limits {
            time: self.options.time_limit.unwrap_or(Duration::from_secs(time.on(seconds))),
            memory_mib: self.options.memory_limit_mib.unwrap_or(memory.on(mib)),
            output_mib: 1,
        }
    }
}

fn only_files_are_wrong(trials: &mut Trials, failure: Arc<Trial>) -> Result<Diagnosis> {
    let (smallest, is_minimal) = shrink(trials, failure, Keep::AnyFailure)?;
    Ok(Diagnosis {
        is_minimal,
        ..Diagnosis::of(smallest, Some(Verdict::Accepted), Some(Stage::InputOutput))
    })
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
        counterexample: Some(Counterexample::found(shown, trials.reading(), diagnosis.is_minimal)),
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
