//! Undefined behaviour in C and C++, as shown by a build with the sanitizers.

use std::sync::Arc;
use std::time::Duration;

use regex::Regex;

use super::{Cause, Judgement, Kind, stops};
use crate::cases::suite;
use crate::check::Result;
use crate::check::build::{Builder, Unwrapped};
use crate::check::host::{End, Limits, Program, Purpose, Run};
use crate::check::judge::{Runner, Trial};
use crate::check::languages::{Profile, Variant};
use crate::check::source::{Source, lines_named};
use crate::check::syntax::Node;
use crate::problem::{Input, Problem};

/// The time is short, since the sanitizers hang at start-up on some systems.
const TIME: Duration = Duration::from_millis(1500);
const MEMORY_MIB: u64 = 4096;
/// A stray write that makes a loop endless is found in its first rounds.
const TIME_IF_ENDLESS: Duration = Duration::from_millis(300);
/// Such a build starts slowly, so a diagnosis tries it on the suite's longest inputs, which reach
/// most of the code, and on one in so many of the rest.
const LONGEST: usize = 4;
const SAMPLE_STEP: usize = 12;
/// The warnings for code whose result can change with the compiler's settings.
const UNSET_VALUES: [&str; 3] = ["uninitialized]", "return-type]", "[-Wformat"];

/// Adds to what the plain run showed of `trial`. `warnings` are the compiler's, of the source.
pub fn add(
    judgement: &mut Judgement,
    builder: &Builder,
    text: &Unwrapped,
    trial: &Trial,
    warnings: &str,
) -> Result<()> {
    if judgement.mistakes().next().is_some() {
        return Ok(());
    }
    let Some(mut runner) = sanitized(builder, text.text())? else { return Ok(()) };
    if trial.run.end == End::OutOfTime && !trial.input.is_heavy() {
        runner.limits.time = TIME_IF_ENDLESS;
    }
    let (source, causes) = (&*builder.source, &mut judgement.causes);
    let run = &runner.run(&trial.input)?.run;
    let stage = judgement.stage.filter(|_| {
        judgement
            .counterexample
            .as_ref()
            .is_some_and(|shown| shown.input == trial.input.to_string())
    });
    let on_trial = |cause: Cause| Cause { stage, ..cause.on(&trial.input) };
    if let Some(call) = stops::recursive_call(run, source).filter(|_| stops::overflows_stack(run)) {
        causes.retain(|cause| cause.input.as_ref() != Some(&trial.input));
        causes.push(on_trial(Kind::RecursionDepth.at([call])));
    } else if run.end != End::Finished {
        // A crash by a signal has no line or words of its own.
        for crash in causes.iter_mut().filter(|cause| cause.kind == Kind::Crash) {
            crash.details.extend(fault(run).map(|fault| ("error", fault)));
            crash.hint =
                crash.hint.or_else(|| source.language.errors.hints_for(&run.stderr).next());
            crash.lines = lines_named(&run.stderr, source).into_iter().take(1).collect();
        }
        causes.extend(finding(run, source).map(on_trial));
    } else if (run.end, &run.stdout) != (trial.run.end, &trial.run.stdout)
        && let Some(cause) = unset_value(warnings, source)
    {
        // Two builds of one text differ, so the warning is no false alarm.
        causes.push(on_trial(cause));
    } else {
        let mut inputs = inputs(trial.input.problem());
        let longest = inputs.split_off(inputs.len() - LONGEST);
        let sample = inputs.into_iter().step_by(SAMPLE_STEP).chain(longest);
        let stopped = runner.find(sample, is_stopped)?;
        causes.extend(stopped.and_then(|stop| Some(finding(&stop.run, source)?.on(&stop.input))));
    }
    Ok(())
}

/// Whether the sanitizers find a fault in this text, on the whole suite.
pub fn has_objection(builder: &Builder, text: &str, problem: Problem) -> Result<bool> {
    let Some(variant) = with_sanitizers(builder, text) else { return Ok(false) };
    // A harness starts the sanitizers only once, but does not pass on what they say.
    let harnessed = builder.build_batch(&[text], &variant)?.remove(0);
    if let Some(program) = harnessed.filter(|program| program.stays())
        && runner(builder, program).find(inputs(problem), is_stopped)?.is_none()
    {
        return Ok(false);
    }
    let Some(real) = sanitized(builder, text)? else { return Ok(false) };
    let stopped = real.find(inputs(problem), is_stopped)?;
    Ok(stopped.is_some_and(|trial| finding(&trial.run, &builder.source).is_some()))
}

pub fn sanitized<'a>(builder: &'a Builder, text: &str) -> Result<Option<Runner<'a>>> {
    let Some(variant) = with_sanitizers(builder, text) else { return Ok(None) };
    let program = builder.build_copy(Purpose::Run, &variant)?;
    Ok(program.map(|program| runner(builder, program)))
}

fn with_sanitizers(builder: &Builder, text: &str) -> Option<Variant> {
    builder.language().commands.flags_of(Profile::Sanitized)?;
    Some(Variant::of(text).with_profile(Profile::Sanitized))
}

fn runner(builder: &Builder, program: Arc<dyn Program>) -> Runner<'_> {
    Runner::new(&*builder.host, program, Limits { output_mib: 8, ..Limits::new(TIME, MEMORY_MIB) })
}

fn is_stopped(trial: &Trial) -> bool {
    trial.run.end != End::Finished
}

/// The smallest first.
fn inputs(problem: Problem) -> Vec<Input> {
    let mut inputs: Vec<Input> = suite(problem).into_iter().map(|(_, input)| input).collect();
    inputs.sort_by_key(Input::most_turns);
    inputs
}

/// Only with a line of the learner's: a sanitizer that fails by itself names none.
fn finding(run: &Run, source: &Source) -> Option<Cause> {
    let innermost = *lines_named(&run.stderr, source).first()?;
    let is_read =
        |token: &Node| token.line() == innermost && token.mentions(source.language.io.reads);
    let may_lack_room = source.syntax.root().tokens().iter().any(is_read)
        && source.text().lines().any(|line| line.contains("char") && line.contains("[8]"));
    let (fault, has_remainder) = (fault(run)?, source.text().replace(' ', "").contains("%8"));
    let hint = if fault.starts_with("index -") && has_remainder {
        Some("remainder")
    } else {
        may_lack_room.then_some("room")
    };
    Some(Kind::UndefinedBehaviour.at([innermost]).with("fault", fault).with_hint(hint))
}

/// An abort, as by an exception that nothing caught, is well defined.
fn fault(run: &Run) -> Option<String> {
    let pattern = r"runtime error: (.*)|(Assertion '.*' failed)|AddressSanitizer: ([\w-]+)";
    let groups = Regex::new(pattern).expect("a valid pattern").captures(&run.stderr)?;
    let fault = groups.iter().skip(1).flatten().next()?.as_str();
    // Addresses differ from run to run.
    let fault = fault.split(" 0x").next().unwrap_or(fault);
    (!["ABRT", "DEADLYSIGNAL"].contains(&fault)).then(|| fault.into())
}

fn unset_value(warnings: &str, source: &Source) -> Option<Cause> {
    let is_telling = |line: &&str| UNSET_VALUES.iter().any(|flag| line.contains(flag));
    let warning = warnings.lines().find(is_telling)?;
    let line = *lines_named(warning, source).first()?;
    Some(Kind::UndefinedBehaviour.at([line]).with("fault", warning.split_once("warning: ")?.1))
}
