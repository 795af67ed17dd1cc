//! Undefined behaviour in C and C++, as shown by a build with the sanitizers.

use std::time::Duration;

use regex::Regex;

use super::{Hint, HintKind};
use crate::cases::suite;
use crate::check::error::{CheckError, Result};
use crate::check::judge::Trial;
use crate::check::process::{Cancelled, Cores, End, Limits, Run};
use crate::check::program::{Program, Source, Variant, Workbench, headers, lines_named};

/// Short, since the sanitizers hang at start-up on some systems.
const LIMITS: Limits =
    Limits { time: Duration::from_millis(1500), memory_mib: 4096, output_mib: 8 };

/// The warnings for code whose result can change with the compiler's settings.
const UNSET_VALUES: [&str; 3] = ["uninitialized]", "return-type]", "[-Wformat"];

/// What was found, and whether it is no undefined behaviour, but an exception that was not caught.
pub struct Found {
    pub hint: Hint,
    pub is_exception: bool,
}

/// `warnings` are what the compiler said of the source.
pub fn find(
    bench: &Workbench,
    warnings: &str,
    counterexample: &Trial,
    cores: &Cores,
) -> Result<Option<Found>> {
    let source = &bench.source;
    let Some(options) = source.language.sanitize else { return Ok(None) };
    let program = match build(bench, options) {
        Err(CheckError::CompilerGaveOut { .. }) => None,
        built => built?,
    };
    let Some(program) = program else { return Ok(None) };

    let run = program.run(&counterexample.input.to_string(), LIMITS, &|| false)?;
    if let Some(found) = finding(&run, source, true) {
        return Ok(Some(found));
    } else if run.end != End::Finished {
        return Ok(None);
    } else if (run.end, &run.stdout) != (counterexample.run.end, &counterexample.run.stdout)
        && let Some(hint) = unset_value(warnings, source)
    {
        // Two builds of one text differ, so the warning is no false alarm.
        return Ok(Some(Found { hint, is_exception: false }));
    }

    let inputs: Vec<String> =
        suite(counterexample.input.problem()).iter().map(|(_, input)| input.to_string()).collect();
    let try_one = |input: &String, cancelled: Cancelled| program.run(input, LIMITS, cancelled);
    let is_last = |run: &Result<Run>| !run.as_ref().is_ok_and(|run| run.end == End::Finished);
    let last = cores.map_until(&inputs, try_one, is_last).pop().transpose()?;
    Ok(last.and_then(|run| finding(&run, source, false)))
}

/// With only the headers that it seems to need, unless those turn out to be too few.
fn build(bench: &Workbench, flags: &str) -> Result<Option<Program>> {
    let text = bench.unwrapped().text();
    let sanitized = || Variant::of(text).with_flags(flags);
    if text.contains(headers::EVERYTHING) {
        let few = format!("few/{}", headers::EVERYTHING);
        let hasty = sanitized().with_flags("-I few").with_file(few, headers::needed_by(text));
        let build = bench.toolchain.build(&hasty, &|| false)?;
        if build.program.is_some() || lines_named(&build.compiler_output, &bench.source).is_empty()
        {
            return Ok(build.program);
        }
    }
    bench.build(&sanitized(), &|| false)
}

/// Only with a line of the learner's: a sanitizer that fails by itself names none.
fn finding(run: &Run, source: &Source, is_on_counterexample: bool) -> Option<Found> {
    let lines = lines_named(&run.stderr, source);
    let innermost = *lines.first()?;
    let pattern = r"runtime error: (.*)|(Assertion '.*' failed)|throwing an instance of '(.*)'|AddressSanitizer: ([\w-]+)";
    let groups = Regex::new(pattern).expect("a valid pattern").captures(&run.stderr)?;
    let fault = groups.iter().skip(1).flatten().next()?.as_str();
    // Addresses differ from run to run.
    let fault = fault.split(" 0x").next().unwrap_or(fault).to_owned();
    let hint = match fault.as_str() {
        "stack-overflow" => HintKind::RecursionDepth { remedy: None }.at(most_often(&lines)),
        "ABRT" => return None,
        _ => HintKind::UndefinedBehaviour { fault, is_on_counterexample }.at(Some(innermost)),
    };
    Some(Found { hint, is_exception: groups.get(3).is_some() })
}

/// In an endless recursion, that is the call.
pub fn most_often(lines: &[usize]) -> Option<usize> {
    lines.iter().copied().max_by_key(|line| lines.iter().filter(|&other| other == line).count())
}

fn unset_value(warnings: &str, source: &Source) -> Option<Hint> {
    let is_telling = |line: &&str| UNSET_VALUES.iter().any(|flag| line.contains(flag));
    let warning = warnings.lines().find(is_telling)?;
    let fault = warning.split_once("warning: ")?.1.into();
    let line = *lines_named(warning, source).first()?;
    Some(HintKind::UndefinedBehaviour { fault, is_on_counterexample: true }.at(Some(line)))
}
