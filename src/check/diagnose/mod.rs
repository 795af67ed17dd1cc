//! Why a program fails. Every cause rests on a build or a run that shows it, except those that
//! are only to be seen to before submitting, which are read from the source.
//!
//! [`diagnose`] sets the wrapping aside ([`unwrap`]), and finds the answer in the output ([`form`]). If
//! the logic fails too, it finds the stage, and then asks [`stops`], [`sanitize`] and [`recorded`] why.

mod blocked;
mod cause;
mod drift;
mod form;
mod judgement;
mod mistakes;
mod naming;
mod ochiai;
mod rank;
mod recorded;
pub mod sanitize;
pub mod source;
mod steps;
mod stops;
mod unwrap;

use std::sync::Arc;

use super::Result;
use super::build::{Builder, Unwrapped};
use super::host::End;
use super::judge::{Judge, Keep, Scope, Stage, Trial, Verdict, probes};
use super::recognise::Choice;
use super::record::Recorder;
use super::syntax::Role;
pub use blocked::blocked;
pub use cause::{Cause, Kind, Urgency};
pub use form::problem_answered;
pub use judgement::{Counterexample, Judgement, Origin, Unfollowed, UnwrappedCopy};
pub use mistakes::{Mistake, Model};
pub use ochiai::ochiai;
pub use steps::Step;
use unwrap::{Unwrapping, print_statements};
pub use unwrap::{is_whole_input, reading_no_file};

/// A gear is read within so many lines of where it is stored.
pub const LINES_OF_A_READING: usize = 4;

/// `original` judges the learner's program as it is, which has this `failure`. A command has no `builder`.
pub fn diagnose(
    builder: Option<&Arc<Builder>>,
    original: &Judge,
    failure: &Arc<Trial>,
    compiler_warnings: &str,
    chosen_by: Choice,
) -> Result<Judgement> {
    if let Some(judgement) = form::if_unstable(original, failure)? {
        return Ok(judgement);
    }
    if let Some(shown) = form::as_character(original, failure)? {
        let prints =
            builder.map(|builder| print_statements(&builder.source.syntax, builder.language()));
        let mut prints = prints.unwrap_or_default();
        prints.retain(|print| {
            print.mentions(&["write", "putchar"]) && print.all(Role::Text).is_empty()
        });
        let line = if let [only] = prints[..] { Some(only.line()) } else { None };
        let causes = vec![Kind::AsCharacter.at(line)];
        return Ok(Judgement {
            logic: None,
            causes,
            ..Judgement::of_trial(original, &shown, false)
        });
    }
    let copy = Unwrapping::of(builder.map(Arc::as_ref), original, failure)?;
    let calibration = form::calibrate(&copy.judge, failure, copy.repeats_answer())?;
    // A guess has been held against the other problems already.
    if chosen_by == Choice::Stated
        && let Some(cause) = form::other_problem(&copy.judge, &calibration)?
    {
        return Ok(Judgement {
            logic: None,
            causes: vec![cause],
            ..Judgement::of_trial(original, failure, false)
        });
    }
    let judge = copy.judge.read_by(calibration.reader);
    let (logic, flaw) = form::judge_logic(&judge, &calibration, failure, copy.is_altered())?;

    let mut judgement = match &flaw {
        Some(flaw) => {
            let examined =
                builder.zip(copy.text.as_ref()).map(|(builder, text)| (&**builder, text));
            diagnose_logic(examined, &judge, flaw, compiler_warnings)?
        }
        None => Judgement { logic, ..Judgement::of(failure.verdict, original.real.limits) },
    };
    judgement.causes.extend(copy.causes_with(form::faults(&judge.real, &calibration), &judge.real));

    if let (Some(text), Some(builder)) = (&copy.text, builder) {
        let unfinished = source::unfinished(&text.syntax, builder.language(), &judgement);
        judgement.causes.extend(unfinished);
    }

    if flaw.is_none() {
        let (smallest, is_minimal) = original.shrink(failure, Keep::AnyFailure)?;
        judgement.show(original, &smallest, is_minimal);
    } else if copy.is_altered() && judgement.has(Kind::NoScore) {
        // Where the copy has no answer to show, the learner's own run says more.
        if let Some(shown) = &mut judgement.counterexample {
            shown.run = original.real.run_text(&shown.input)?;
            judgement.diagnostics.clone_from(&shown.run.stderr);
        }
    } else {
        copy.tell_of_alterations(&mut judgement)?;
    }
    if judgement.causes.iter().any(|cause| cause.kind.is_wrapping()) {
        judgement.verdict = failure.verdict;
    }
    judgement.copy = builder.zip(copy.text).map(|(builder, text)| UnwrappedCopy {
        builder: Arc::clone(builder),
        text,
        reader: calibration.reader,
    });
    Ok(judgement)
}

/// For a `flaw` that is left once the wrapping is set aside.
fn diagnose_logic(
    examined: Option<(&Builder, &Unwrapped)>,
    judge: &Judge,
    flaw: &Arc<Trial>,
    compiler_warnings: &str,
) -> Result<Judgement> {
    // The small inputs have passed, and each further run of this one would be another wait.
    let is_only_slow = flaw.is_too_slow() && matches!(judge.scope, Scope::Everything(_));
    let build_recorder = || {
        examined
            .filter(|_| !is_only_slow)
            .map_or(Ok(None), |(builder, text)| Recorder::of(builder, &text.syntax, judge, flaw))
    };
    let diagnose_outputs = || {
        let (judgement, shown) = diagnose_outputs(judge, flaw)?;
        // It is not needed yet, but this core would be idle.
        if let (Some((builder, text)), None) = (examined, judgement.mistakes().next()) {
            sanitize::sanitized(builder, text.text())?;
        }
        Ok((judgement, shown))
    };
    let ((mut judgement, shown), recorder) =
        judge.real.host.both(diagnose_outputs, build_recorder)?;
    if let Some(unstable) = form::if_unstable(judge, &shown)? {
        return Ok(unstable);
    }
    let stopped = stops::stopped_run(judge, &shown)?;
    stops::add(&mut judgement, stopped.as_deref(), examined.map(|(builder, _)| &*builder.source));
    if shown.run.end == End::Stalled {
        // Every further run would be another wait.
        return Ok(judgement);
    } else if let Some((builder, text)) = examined {
        let suspect = stopped.as_deref().unwrap_or(&shown);
        sanitize::add(&mut judgement, builder, text, suspect, compiler_warnings)?;
        judgement.causes.extend(source::never_starts(&builder.source, &judge.real));
    }
    match recorder {
        Some(recorder) => recorded::add(&mut judgement, &recorder, judge, shown)?,
        None => judgement.unfollowed = (!is_only_slow).then_some(Unfollowed::NoRecording),
    }
    judgement.causes.extend(judgement.stage.map(|stage| Kind::WrongStage.in_stage(stage)));
    Ok(judgement)
}

/// What a program's outputs alone tell: the stage, the smallest input for it, and a common mistake.
fn diagnose_outputs(judge: &Judge, flaw: &Arc<Trial>) -> Result<(Judgement, Arc<Trial>)> {
    if matches!(judge.scope, Scope::Only(_)) || flaw.is_too_slow() {
        return Ok((Judgement::of_trial(judge, flaw, false), Arc::clone(flaw)));
    }
    let quick = judge.quickest_like(flaw)?;
    let mut probed = None;
    if let Some((stage, trial)) = Stage::first_wrong(quick, judge.problem)? {
        probed = judge.confirmed(&trial)?.map(|real| (stage, real));
    }
    let (shown, is_minimal) = match &probed {
        Some((_, probe)) if probe.input != flaw.input => judge.shrink(probe, Keep::SameVerdict)?,
        _ => judge.shrink(flaw, Keep::AnyFailure)?,
    };
    let mut judgement = Judgement::of_trial(judge, &shown, is_minimal);
    let by_size = Stage::last_tried_by(&shown.input);
    judgement.stage = Some(probed.map_or(by_size, |(stage, _)| stage));
    let were_all_tried = quick.trials().iter().all(|trial| trial.verdict.is_within_limits());
    if were_all_tried
        && judgement.stage > Some(Stage::Scoring)
        && quick.first_failure(probes::steady_and_larger(judge.problem))?.is_none()
    {
        judgement.right_steps.push(Step::Scoring);
    }

    if judgement.verdict == Verdict::WrongAnswer {
        judgement.causes.extend(naming::by_scores(quick, judge.problem)?.map(Cause::from));
    }
    if judgement.stage == Some(Stage::BetweenMoves)
        && judgement.verdict.is_within_limits()
        && is_minimal
    {
        judgement.causes.extend(drift::long_drift(quick, &shown.input)?);
    }
    Ok((judgement, shown))
}

/// For the user's own input, which a program answers rightly, although its gears may still go wrong.
pub fn follow(builder: Option<&Builder>, judge: &Judge, trial: Arc<Trial>) -> Result<Judgement> {
    let mut judgement = Judgement::of_trial(judge, &trial, false);
    if let Some(builder) = builder
        && let Some(recorder) = Recorder::of(builder, &builder.source.syntax, judge, &trial)?
    {
        recorded::add(&mut judgement, &recorder, judge, trial)?;
    }
    Ok(judgement)
}
