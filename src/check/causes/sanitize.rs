//! Undefined behaviour in C and C++, as shown by a build with the sanitizers.

use std::cmp::Reverse;
use std::time::Duration;

use regex::Regex;

use super::{Cause, Kind, stops};
use crate::cases::suite;
use crate::check::error::Result;
use crate::check::judge::Trial;
use crate::check::process::{Cancelled, Cores, End, Limits, Run};
use crate::check::program::{Program, Source, Variant, Workbench, lines_named};
use crate::problem::{Input, Problem};

/// Short, since the sanitizers hang at start-up on some systems.
const LIMITS: Limits =
    Limits { time: Duration::from_millis(1500), memory_mib: 4096, output_mib: 8 };

/// Such a build starts slowly, so it is tried on the suite's longest inputs, which reach most of
/// the code, and on one in so many of the rest.
const LONGEST: usize = 4;
const SAMPLE_STEP: usize = 12;

/// The warnings for code whose result can change with the compiler's settings.
const UNSET_VALUES: [&str; 3] = ["uninitialized]", "return-type]", "[-Wformat"];

/// Adds to what the plain run showed of `trial`. `warnings` are the compiler's, of the source.
pub fn add_findings(
    causes: &mut Vec<Cause>,
    bench: &Workbench,
    warnings: &str,
    trial: &Trial,
    cores: &Cores,
) -> Result<()> {
    let source = &bench.source;
    let Some(flags) = source.language.sanitize else { return Ok(()) };
    let sanitized = Variant::of(bench.unwrapped().text()).with_flags(flags);
    let Some(program) = bench.build_copy(&sanitized)? else { return Ok(()) };
    let shown_by = |input: &Input, cause| Cause { input: Some(input.clone()), ..cause };

    let run = program.run(&trial.input.to_string(), LIMITS, &|| false)?;
    let lines = lines_named(&run.stderr, source);
    if stops::overflows_stack(&run) && !lines.is_empty() {
        *causes =
            vec![shown_by(&trial.input, Kind::RecursionDepth(None).at(stops::most_often(&lines)))];
    } else if run.end != End::Finished {
        let fault = fault(&run);
        // A crash by a signal has no line or words of its own.
        for cause in causes.iter_mut() {
            if let Kind::Crash(_, error) = &mut cause.kind {
                *error = fault.clone().or(error.take());
                cause.lines = lines.iter().copied().take(1).collect();
            }
        }
        causes.extend(finding(&run, source).map(|cause| shown_by(&trial.input, cause)));
    } else if (run.end, &run.stdout) != (trial.run.end, &trial.run.stdout)
        && let Some(cause) = unset_value(warnings, source)
    {
        // Two builds of one text differ, so the warning is no false alarm.
        causes.push(shown_by(&trial.input, cause));
    } else if let Some((input, run)) = first_stop(&program, trial.input.problem(), cores)? {
        causes.extend(finding(&run, source).map(|cause| shown_by(&input, cause)));
    }
    Ok(())
}

/// The first input of the suite on which it does not finish, if there is one in a sample.
fn first_stop(program: &Program, problem: Problem, cores: &Cores) -> Result<Option<(Input, Run)>> {
    let first_of = |inputs: &[Input]| -> Result<Option<(Input, Run)>> {
        let try_one = |input: &Input, cancelled: Cancelled| {
            Ok((input.clone(), program.run(&input.to_string(), LIMITS, cancelled)?))
        };
        let is_last = |tried: &Result<(Input, Run)>| {
            !tried.as_ref().is_ok_and(|(_, run)| run.end == End::Finished)
        };
        cores.map_until(inputs, try_one, is_last).pop().filter(is_last).transpose()
    };
    let suite: Vec<Input> = suite(problem).into_iter().map(|(_, input)| input).collect();
    let mut sample = suite.clone();
    sample.sort_by_key(|input| Reverse(input.most_turns()));
    let others = sample.split_off(LONGEST);
    sample.extend(others.into_iter().rev().step_by(SAMPLE_STEP));
    if first_of(&sample)?.is_none() { Ok(None) } else { first_of(&suite) }
}

/// Only with a line of the learner's: a sanitizer that fails by itself names none.
fn finding(run: &Run, source: &Source) -> Option<Cause> {
    let innermost = *lines_named(&run.stderr, source).first()?;
    Some(Kind::UndefinedBehaviour(fault(run)?).at([innermost]))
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
    let fault = warning.split_once("warning: ")?.1.into();
    let line = *lines_named(warning, source).first()?;
    Some(Kind::UndefinedBehaviour(fault).at([line]))
}
