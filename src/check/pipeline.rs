//! The steps of a check, in order: build, judge, find the causes, repair.

use std::sync::Arc;
use std::time::Duration;

use super::causes::{self, Examination, Kind, Scope, Suspect, source};
use super::error::{CheckError, Result};
use super::finding::{AlteredCopy, Counterexample, Finding, Judgement, Origin};
use super::judge::{AnswerReader, Failure, Remark, Tests, Trial, Trials, Verdict};
use super::process::{Cancelled, Cores, Limits};
use super::program::{Program, Source, Toolchain, Workbench, judges_limits};
use super::recognise::{Choice, Subject, Target};
use super::repair::{self, Outcome, RepairTask};
use crate::problem::{Input, Problem};

pub struct Options {
    /// A limit given here is final; without one, the judge's limit and allowance apply.
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    pub tests: Tests,
    /// If there is one, nothing else is run for the verdict.
    pub input: Option<Input>,
    /// One that an earlier version failed.
    pub retry: Option<Input>,
    /// Whether [`look_for_repair`] will follow at once, so that it is worth preparing for.
    pub is_repair_next: bool,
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
    if let (Some(input), true) = (&options.input, target.chosen_by.gives_way()) {
        check.problem = input.problem();
    }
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
    let Ok(judgement) = &mut finding.judgement else { return Ok(()) };
    let Some(task) = &judgement.task else { return Ok(()) };
    let searched = repair::search(task, &options.tests, time, cores);
    task.bench.rest();
    let outcome = match searched {
        Err(CheckError::Interrupted) => Outcome::Stopped,
        outcome => outcome?,
    };
    if let Outcome::Found(repair) = &outcome {
        judgement.add_causes([Kind::Repair(repair.tests).at(repair.faulty_lines.clone())]);
    }
    judgement.repair = Some(outcome);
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
    /// A harness has misled it, or runs side by side may have upset one another through a file.
    RunPlainly,
    TakeAs(Problem),
}

impl Check<'_> {
    fn build_and_judge(&mut self, subject: &Subject, cores: &Cores) -> Result<Judgement> {
        let source = match subject {
            Subject::Source(path) => Arc::new(Source::load(path)?),
            Subject::Command(words) => {
                let program = &Program::of_command(words);
                let suspect = Suspect {
                    program,
                    bench: None,
                    warnings: "",
                    may_be_harnessed: false,
                    is_repair_next: false,
                };
                return self.judge(suspect, cores);
            }
        };
        (self.tell)(Progress::Building);
        let limits = self.limits(Some(&source));
        let (toolchain, build) = Toolchain::first_to_build(&source, limits.time)?;
        let bench = Workbench::new(Arc::clone(&source), toolchain);
        let mut judgement = if let Some(program) = &build.program {
            let may_be_harnessed = source.language.starts_slowly() && self.options.input.is_none();
            let warnings = &build.compiler_output;
            self.judge(
                Suspect {
                    program,
                    bench: Some(&bench),
                    warnings,
                    may_be_harnessed,
                    is_repair_next: self.options.is_repair_next,
                },
                cores,
            )?
        } else {
            let causes = source::of_refusal(&bench, &build.compiler_output)?;
            Judgement {
                logic: None,
                task: RepairTask::new(&bench, self.problem, limits, &causes),
                causes,
                diagnostics: build.compiler_output,
                ..Judgement::of(Verdict::CompileError, limits)
            }
        };
        if !self.options.is_repair_next {
            bench.rest();
        }
        let is_for_other_problem =
            judgement.causes.iter().any(|cause| matches!(cause.kind, Kind::OtherProblem(_)));
        judgement.add_causes(if is_for_other_problem {
            Vec::new()
        } else {
            source::before_submitting(&source, self.problem)
        });
        let diagnostics = source.relocated(&judgement.diagnostics);
        Ok(Judgement { diagnostics, source: Some(source), ..judgement })
    }

    fn judge(&mut self, mut suspect: Suspect, cores: &Cores) -> Result<Judgement> {
        let one_core = Cores::new(1);
        let mut cores = cores;
        loop {
            match self.attempt(&suspect, cores)? {
                Attempt::Judged(judgement) => return Ok(*judgement),
                Attempt::RunPlainly => (cores, suspect.may_be_harnessed) = (&one_core, false),
                Attempt::TakeAs(problem) => {
                    (self.problem, self.chosen_by) = (problem, Choice::Trial);
                }
            }
        }
    }

    fn attempt(&self, suspect: &Suspect, cores: &Cores) -> Result<Attempt> {
        let tests = &self.options.tests;
        let limits = self.limits(suspect.bench.map(|bench| bench.source.as_ref()));
        (self.tell)(Progress::Testing(tests.count(self.problem, AnswerReader::Exact)));
        let runner = |input: &str, limits, cancelled: Cancelled| {
            suspect.program.run(input, limits, cancelled).inspect(|_| (self.tell)(Progress::Ran))
        };
        let mut trials = Trials::new(runner, limits, cores);
        if let (Some(bench), true) = (suspect.bench, suspect.may_be_harnessed) {
            trials.use_harness(bench.harnessed()?);
        }
        let asked = self.asked_inputs()?;
        let scope = if asked.is_some() { Scope::OneInput } else { Scope::Everything(tests) };
        let failure = match &asked {
            Some(inputs) => trials.first_failure(inputs.clone())?.map(Failure::Found),
            None => tests.first_failure(&mut trials, self.problem)?,
        };
        let mut judgement = match failure {
            None if let Some([input, ..]) = asked.as_deref() => {
                followed(suspect, &mut trials, input)?
            }
            None => Judgement::of(Verdict::Accepted, limits),
            Some(Failure::Given(test, verdict, run)) => {
                let disagrees_with_rule = test.remark == Some(Remark::DisagreesWithRule);
                let origin = Origin::Test { name: test.name.clone(), disagrees_with_rule };
                let (input, expected) = (test.input.clone(), test.expected.clone());
                Judgement {
                    diagnostics: run.stderr.clone(),
                    counterexample: Some(Counterexample {
                        input,
                        expected,
                        run,
                        copy: None,
                        origin,
                    }),
                    ..Judgement::of(verdict, limits)
                }
            }
            Some(Failure::Found(failure)) => {
                (self.tell)(Progress::Diagnosing);
                let examination = causes::examine(suspect, &mut trials, &failure, scope)?;
                let is_plain = cores.count() == 1 && !suspect.may_be_harnessed;
                if trials.is_misled() || examination.diagnosis.is_unsteady && !is_plain {
                    return Ok(Attempt::RunPlainly);
                }
                for cause in &examination.diagnosis.causes {
                    if let (Kind::OtherProblem(other), true) =
                        (&cause.kind, self.chosen_by.gives_way())
                    {
                        return Ok(Attempt::TakeAs(*other));
                    }
                }
                judgement_of(examination, suspect.bench, &failure, scope, limits)
            }
        };
        judgement.runs = trials.runs();
        if let Some(input) = &self.options.retry
            && input.problem() == self.problem
        {
            trials.forgo_harness();
            judgement.on_retry = Some(trials.run(input.clone())?.verdict);
        }
        if judgement.verdict != Verdict::Accepted {
            judgement.add_causes([Kind::Unexplained.at(None)]);
        }
        Ok(Attempt::Judged(judgement.into()))
    }

    /// The user's input as the judge would send it: in this problem's format, and on Baekjoon a case at a time.
    fn asked_inputs(&self) -> Result<Option<Vec<Input>>> {
        let Some(input) = &self.options.input else { return Ok(None) };
        let per_run = if self.problem.numbers_its_cases() { input.cases().len() } else { 1 };
        let inputs =
            input.cases().chunks(per_run).map(|cases| Input::new(self.problem, cases).ok());
        inputs.collect::<Option<_>>().map(Some).ok_or(CheckError::InputDoesNotSuit(self.problem))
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

/// For the user's own input, which it answers rightly.
fn followed(suspect: &Suspect, trials: &mut Trials, input: &Input) -> Result<Judgement> {
    let trial = trials.run(input.clone())?;
    let (causes, story) = causes::follow(suspect, trials, Arc::clone(&trial))?;
    let counterexample = Counterexample {
        input: input.to_string(),
        expected: input.output(),
        run: trial.run.clone(),
        copy: None,
        origin: Origin::Asked(input.clone()),
    };
    Ok(Judgement {
        counterexample: Some(counterexample),
        causes,
        story,
        ..Judgement::of(Verdict::Accepted, trials.limits())
    })
}

fn judgement_of(
    examination: Examination,
    as_written: Option<&Workbench>,
    first_failure: &Trial,
    scope: Scope,
    limits: Limits,
) -> Judgement {
    let Examination { diagnosis, bench, reader, altered_lines, talkative_run, story } = examination;
    let shown = &diagnosis.counterexample;
    let is_wrapped = diagnosis.has(Kind::is_wrapping);
    let is_altered = !altered_lines.is_empty();
    let counterexample = Counterexample {
        input: shown.input.to_string(),
        expected: shown.input.output(),
        run: talkative_run,
        copy: is_altered.then(|| AlteredCopy { lines: altered_lines, run: shown.run.clone() }),
        origin: match scope {
            Scope::Everything(_) => {
                Origin::Found { input: shown.input.clone(), is_minimal: diagnosis.is_minimal }
            }
            Scope::OneInput => Origin::Asked(shown.input.clone()),
        },
    };
    let stderr = &shown.run.stderr;
    let mut judgement = Judgement {
        logic: diagnosis.logic,
        story,
        counterexample: Some(counterexample),
        diagnostics: bench
            .as_ref()
            .map_or_else(|| stderr.clone(), |bench| bench.in_learners_words(stderr)),
        ..Judgement::of(if is_wrapped { first_failure.verdict } else { shown.verdict }, limits)
    };
    judgement.add_causes(diagnosis.causes.iter().cloned());
    if let (Some(as_written), Some(unwrapped)) = (as_written, bench)
        && !diagnosis.is_unsteady
    {
        let task = RepairTask::new(as_written, shown.input.problem(), limits, &judgement.causes);
        judgement.task =
            task.map(|task| task.of_examined(unwrapped, reader, &shown.input, &judgement.causes));
    }
    judgement
}
