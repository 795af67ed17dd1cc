//! The steps from a failure to its causes: unwrap, read the outputs, and ask altered copies.

use std::sync::Arc;

use super::outputs::{self, Diagnosis, Scope};
use super::unwrap::Unwrapping;
use super::{Cause, Kind, Pattern, observe, sanitize, seen, source, stops, without_line};
use crate::check::error::Result;
use crate::check::inside::{Story, WatchedCopy};
use crate::check::judge::{AnswerReader, Stage, Trial, Trials, Verdict};
use crate::check::process::Run;
use crate::check::program::{Program, Workbench};

/// A program that has failed.
pub struct Suspect<'a> {
    pub program: &'a Program,
    /// `None` for a command.
    pub bench: Option<&'a Workbench>,
    /// What the compiler said of it.
    pub warnings: &'a str,
    /// Whether a harness may stand in for most of its runs, and its copies'.
    pub may_be_harnessed: bool,
    pub is_repair_next: bool,
}

pub struct Examination {
    pub diagnosis: Diagnosis,
    /// With the wrapping set aside.
    pub bench: Option<Workbench>,
    /// How the unwrapped program's output is read.
    pub reader: AnswerReader,
    /// If the counterexample's run is that of a copy: the lines that it has otherwise.
    pub altered_lines: Vec<usize>,
    /// The run on the counterexample with all of the learner's prints.
    pub talkative_run: Run,
    /// What its own gears do on the counterexample, if they were followed.
    pub story: Option<Story>,
}

pub fn examine(
    suspect: &Suspect,
    trials: &mut Trials,
    failure: &Arc<Trial>,
    scope: Scope,
) -> Result<Examination> {
    let Some(bench) = suspect.bench else {
        let mut diagnosis = outputs::diagnose(trials, Arc::clone(failure), scope, false)?;
        explain_logic(&mut diagnosis, trials, None, "")?;
        explain_by_scores(&mut diagnosis, trials)?;
        let talkative_run = diagnosis.counterexample.run.clone();
        return Ok(Examination {
            diagnosis,
            bench: None,
            reader: trials.reader(),
            altered_lines: Vec::new(),
            talkative_run,
            story: None,
        });
    };
    let Unwrapping {
        bench, program, causes, mut altered_lines, with_all_prints, answer_line, ..
    } = Unwrapping::of(bench, suspect.program, trials, failure)?;
    let repeats_answer = causes.iter().any(|cause| cause.kind == Kind::AnswerInLoop);

    let mut copy_trials = trials.for_another(program.clone());
    if suspect.may_be_harnessed && !altered_lines.is_empty() {
        copy_trials.use_harness(bench.harnessed()?);
    }
    let unwrapped = if altered_lines.is_empty() { &mut *trials } else { &mut copy_trials };
    let (diagnosis, watched_copy) = match scope.first_failure(unwrapped, failure)? {
        Some(flaw) => unwrapped.cores().join(
            || {
                let mut diagnosis = outputs::diagnose(unwrapped, flaw, scope, repeats_answer)?;
                explain_logic(&mut diagnosis, unwrapped, Some(&bench), suspect.warnings)?;
                Ok(diagnosis)
            },
            || build_ahead(&bench, suspect),
        ),
        None => (Ok(Diagnosis::of(Arc::clone(failure), Some(Verdict::Accepted))), Ok(None)),
    };
    let mut diagnosis = diagnosis?;
    let mut story = None;
    if diagnosis.logic_fails() {
        story =
            seen::look_inside(&mut diagnosis, unwrapped, &bench, &program, watched_copy?, scope)?;
        explain_by_scores(&mut diagnosis, unwrapped)?;
    }
    let reader = unwrapped.reader();
    if !diagnosis.has(|kind| matches!(kind, Kind::OtherProblem(_))) {
        add_wrapping(&mut diagnosis, causes, answer_line, &bench);
    }

    // Where the copy has no answer to show, the learner's own run says more.
    if !altered_lines.is_empty()
        && (!diagnosis.logic_fails() || diagnosis.has(|kind| *kind == Kind::NoScore))
    {
        let own = outputs::of_wrapping(trials, Arc::clone(failure), scope, None)?;
        (diagnosis.counterexample, diagnosis.is_minimal) = (own.counterexample, own.is_minimal);
        altered_lines.clear();
        story = None;
    }
    let shown = &diagnosis.counterexample;
    let talkative_run = if altered_lines.is_empty() {
        shown.run.clone()
    } else {
        trials.for_another(with_all_prints).repeat(&shown.input)?.run
    };
    Ok(Examination { diagnosis, bench: Some(bench), reader, altered_lines, talkative_run, story })
}

/// What the later steps need, so that the compiler need not wait for the earlier ones' runs.
fn build_ahead(bench: &Workbench, suspect: &Suspect) -> Result<Option<WatchedCopy>> {
    let copy = WatchedCopy::build(bench)?;
    if suspect.is_repair_next && copy.is_some() {
        bench.harnessed()?;
    }
    Ok(copy)
}

/// For an input that a program answers rightly, although its gears may still go wrong.
pub fn follow(
    suspect: &Suspect,
    trials: &mut Trials,
    trial: Arc<Trial>,
) -> Result<(Vec<Cause>, Option<Story>)> {
    let Some(bench) = suspect.bench else { return Ok((Vec::new(), None)) };
    let mut diagnosis = Diagnosis::of(trial, Some(Verdict::Accepted));
    let copy = WatchedCopy::build(bench)?;
    let story =
        seen::look_inside(&mut diagnosis, trials, bench, suspect.program, copy, Scope::OneInput)?;
    Ok((diagnosis.causes, story))
}

/// What unwrapping found, and the lines of the faults of form that the copy still has.
fn add_wrapping(
    diagnosis: &mut Diagnosis,
    mut causes: Vec<Cause>,
    answer_line: Option<usize>,
    bench: &Workbench,
) {
    let has = |causes: &[Cause], kind: Kind| causes.iter().any(|cause| cause.kind == kind);
    let is_unsilenced = has(&causes, Kind::DebugOutput) && !bench.has_silenced_prints();
    let is_extra_explained = is_unsilenced || has(&causes, Kind::AnswerInLoop);
    for mut cause in diagnosis.causes.drain(..) {
        match cause.kind {
            Kind::DebugOutput if is_extra_explained => continue,
            Kind::DebugOutput
                if answer_line.is_some()
                    && diagnosis.counterexample.run.stdout.trim().lines().count() == 1 =>
            {
                cause = Kind::WordsWithAnswer.at(answer_line);
            }
            Kind::Misspelt { .. } | Kind::CasePrefix | Kind::MissingNewline => {
                cause.lines.extend(answer_line);
            }
            Kind::AfterAnswer(_) => {
                let message = stops::error_of(&diagnosis.counterexample.run, Some(&bench.source));
                cause = Kind::AfterAnswer(message.error).at(message.line);
            }
            _ => {}
        }
        causes.push(cause);
    }
    diagnosis.causes = causes;
}

fn explain_logic(
    diagnosis: &mut Diagnosis,
    trials: &mut Trials,
    bench: Option<&Workbench>,
    warnings: &str,
) -> Result<()> {
    if !diagnosis.logic_fails() {
        return Ok(());
    }
    let shown = Arc::clone(&diagnosis.counterexample);
    let source = bench.map(|bench| bench.source.as_ref());
    if trials.seen().all(|trial| trial.run.stdout.trim().is_empty())
        && source.is_some_and(source::lacks_main)
    {
        diagnosis.causes.push(Kind::NoMain.in_stage(Stage::InputOutput));
    }

    // The verdict may be that of another input, whose crash must then be told too.
    let is_stopped = |trial: &Trial| {
        trials.verdict(trial) != Verdict::WrongAnswer && trials.reader().fails(trial)
    };
    let other_stop =
        trials.seen_smallest_first().into_iter().find(|trial| is_stopped(trial)).cloned();
    let stopped = if is_stopped(&shown) { Some(Arc::clone(&shown)) } else { other_stop };
    let stopped = stopped.map(|trial| trials.for_real(&trial)).transpose()?;
    let mut stops = stopped.as_ref().map(|trial| stops::of(trial, source)).unwrap_or_default();
    if let Some(bench) = bench
        && !diagnosis.has(|kind| matches!(kind, Kind::Mistake(_)))
    {
        let suspicious = stopped.as_ref().unwrap_or(&shown);
        sanitize::add_findings(&mut stops, bench, warnings, suspicious, trials.cores())?;
    }

    let crash = stops.iter().find(|cause| matches!(cause.kind, Kind::Crash(..)));
    if let Some(&line) = crash.and_then(|crash| crash.lines.first())
        && let (Some(bench), Some(Stage::InputOutput)) = (bench, diagnosis.stage)
        && let Some(stage) =
            without_line::stage_of_line(bench, line, shown.input.problem(), trials)?
    {
        diagnosis.stage = Some(stage);
    }
    for mut cause in stops {
        // A recursion that only needs more room is in no stage.
        if matches!(cause.kind, Kind::RecursionDepth(Some(_))) {
            diagnosis.stage = None;
        } else if cause.input.as_ref() == Some(&shown.input) {
            cause.stage = diagnosis.stage;
        }
        diagnosis.causes.push(cause);
    }
    Ok(())
}

/// The last resort, which finds no line.
fn explain_by_scores(diagnosis: &mut Diagnosis, trials: &mut Trials) -> Result<()> {
    let Some(stage) = diagnosis.stage else { return Ok(()) };
    let shown = &diagnosis.counterexample.input;
    if diagnosis
        .causes
        .iter()
        .any(|cause| cause.is_seen_inside() && cause.input.as_ref() == Some(shown))
    {
        return Ok(());
    }
    let shown = Arc::clone(&diagnosis.counterexample);
    let mut pattern = Pattern::default();
    if stage == Stage::Spreading
        && diagnosis.logic == Some(Verdict::WrongAnswer)
        && !diagnosis.has(|kind| matches!(kind, Kind::Mistake(_)))
    {
        let observed = observe::wrong_turns(trials, &shown)?;
        if observed.is_none() {
            pattern = Pattern::of_single_moves(trials, shown.input.problem())?;
        }
        diagnosis.causes.extend(observed);
    }
    diagnosis.causes.push(Cause { pattern, ..Kind::WrongStage.in_stage(stage) });
    Ok(())
}
