//! Advice on what is not the puzzle's logic: input, output, and the language's own traps.

use std::io;

use regex_lite::Regex;
use serde::Serialize;

use super::Verdict;
use super::build::{Program, Source};
use super::finding::{Counterexample, Judgement, Origin};
use super::trials::Trials;
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};
use crate::model::{Gear, Move};
use crate::problem::{Case, Input, Problem};
use crate::trace::Trace;

/// A whole turn. Any tooth can be brought anywhere in fewer steps, so logic slips show sooner.
const LONG_DRIFT: u32 = 8;

const STACK_OVERFLOW: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "overflowed its stack",
    "stack-overflow",
];

#[derive(Serialize)]
pub struct Hint {
    pub id: &'static str,
    pub message: String,
}

/// `hint!(lang, "id", name = value, …)` words the message `hint-id`.
macro_rules! hint {
    ($lang:expr, $id:literal $($arguments:tt)*) => {
        Hint { id: $id, message: say!($lang, concat!("hint-", $id) $($arguments)*) }
    };
}

/// From what the program printed, whatever it is written in.
pub fn for_behaviour(
    judgement: &Judgement,
    trials: &mut Trials,
    lang: Lang,
) -> io::Result<Vec<Hint>> {
    let Some(found) = &judgement.counterexample else { return Ok(Vec::new()) };
    let mut hints = Vec::new();
    if judgement.verdict == Verdict::WrongAnswer {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let is_one_line =
            found.actual.trim().lines().count() == 1 && found.expected.lines().count() > 1;
        if is_one_line && squeezed(&found.actual) == squeezed(&found.expected) {
            hints.push(hint!(lang, "missing-newline"));
        } else if buries_answer(&found.actual, &found.expected)
            && trials.seen().all(|trial| {
                !trial.failed() || buries_answer(&trial.outcome.stdout, &trial.input.output())
            })
        {
            hints.push(hint!(lang, "debug-output"));
        }
    }
    if overflows_stack(&judgement.diagnostics) {
        hints.push(hint!(lang, "recursion-depth"));
    }
    if let Origin::Found(input) = &found.origin
        && judgement.verdict.is_quick()
        && let Some((index, steps)) = longest_drift(input).filter(|&(_, steps)| steps >= LONG_DRIFT)
        && !trials.run(to_and_fro(input))?.failed()
    {
        hints.push(hint!(lang, "long-drift", gear = index + 1, steps = steps));
    }
    Ok(hints)
}

/// From the source alone.
pub fn for_source(source: &Source, problem: Problem, verdict: Verdict, lang: Lang) -> Vec<Hint> {
    let mut hints = Vec::new();
    if verdict == Verdict::CompileError && source.is_damaged {
        hints.push(hint!(lang, "source-encoding"));
    }
    let class = if problem == Problem::Swea4013 { "Solution" } else { "Main" };
    if source
        .java
        .as_ref()
        .is_some_and(|java| java.package.is_some() || java.class_to_start() != class)
    {
        hints.push(hint!(lang, "java-main-class", class = class));
    }
    hints
}

/// From a source that has failed a run. It may rebuild the program, so it must come last.
pub fn for_failing_source(
    source: &Source,
    program: &Program,
    judgement: &Judgement,
    trials: &mut Trials,
    lang: Lang,
) -> io::Result<Vec<Hint>> {
    let Some(Counterexample { input, origin, .. }) = &judgement.counterexample else {
        return Ok(Vec::new());
    };
    let mut hints = Vec::new();
    if let Some((line, code)) = line_opening_file(source)
        && let (Origin::Found(found), None) = (origin, judgement.mistake)
        && !(judgement.verdict.is_quick() && reads_stdin(found, trials)?)
    {
        hints.push(hint!(lang, "reads-file", line = line, code = shorten(code.trim(), 100)));
    }
    if let Some(sanitize) = source.language.sanitize {
        let is_quick = judgement.verdict.is_quick();
        let sanitized = if is_quick { program.rebuild_and_run(sanitize, input)? } else { None };
        let report = sanitized.map(|run| run.stderr).unwrap_or_default();
        let evidence: Vec<String> =
            sanitizer_finding(&report, &source.name).into_iter().chain(warnings(source)).collect();
        if overflows_stack(&report) {
            hints.push(hint!(lang, "recursion-depth"));
        } else if !evidence.is_empty() {
            hints.push(hint!(lang, "undefined-behaviour", evidence = evidence.join("\n")));
        }
    }
    Ok(hints)
}

fn overflows_stack(stderr: &str) -> bool {
    STACK_OVERFLOW.iter().any(|words| stderr.contains(words))
}

/// Whether the expected numbers are all there, in order, with other text round them.
fn buries_answer(actual: &str, expected: &str) -> bool {
    fn numbers(text: &str) -> impl Iterator<Item = &str> {
        text.split(|letter: char| !letter.is_ascii_digit() && letter != '-')
            .filter(|number| !number.is_empty())
    }
    let letters = |text: &str| text.split_whitespace().map(str::len).sum::<usize>();
    let mut printed = numbers(actual);
    letters(actual) > letters(expected)
        && numbers(expected).all(|number| printed.any(|other| other == number))
}

/// The gear that gets furthest from where it started, and how many steps that is.
fn longest_drift(input: &Input) -> Option<(usize, u32)> {
    let mut furthest = None;
    for case in input.cases() {
        let mut offsets = vec![0_i32; case.gears.len()];
        for step in Trace::new(input.problem(), 1, case).steps() {
            for index in step.turned {
                offsets[index] += i32::from(step.driven.direction_at(index).sign());
                furthest = furthest.max(Some((
                    offsets[index].unsigned_abs(),
                    index == step.driven.index,
                    index,
                )));
            }
        }
    }
    furthest.map(|(steps, _, index)| (index, steps))
}

/// The same gears driven as often, but one way and straight back, so that nothing drifts.
fn to_and_fro(input: &Input) -> Input {
    let undo = |pair: &[Move]| {
        [pair[0], Move::new(pair[0].index, pair[0].direction.reversed())]
            .into_iter()
            .take(pair.len())
    };
    map_cases(input, |case| {
        Case::new(case.gears.as_slice(), case.moves.chunks(2).flat_map(undo).collect::<Vec<_>>())
    })
}

fn map_cases(input: &Input, change: impl Fn(&Case) -> Case) -> Input {
    let cases: Vec<Case> = input.cases().iter().map(change).collect();
    Input::of_sound(input.problem(), cases)
}

/// A file's name may stand in a branch that is not taken. If so, the answer follows the input.
fn reads_stdin(input: &Input, trials: &mut Trials) -> io::Result<bool> {
    let mut with_all_teeth = |bits| {
        trials.run(map_cases(input, |case| {
            Case::new(vec![Gear::from_bits(bits); case.gears.len()], case.moves.as_slice())
        }))
    };
    let (north, south) = (with_all_teeth(0)?, with_all_teeth(0xFF)?);
    Ok(north.outcome.stdout != south.outcome.stdout && !(north.failed() && south.failed()))
}

fn line_opening_file(source: &Source) -> Option<(usize, &str)> {
    let file = Regex::new(
        r#"(?i)["'`][^"'`]*\.(txt|in|inp|dat)["'`]|(open|File\w*|stream \w+)\s*\(\s*["'](\./)?in(put)?["']"#,
    );
    let file = file.expect("a valid pattern");
    let code = |line| str::split(line, source.language.line_comment).next().unwrap_or_default();
    (1..).zip(source.text.lines()).find(|&(_, line)| file.is_match(code(line)))
}

/// The compiler's warnings, less those that say nothing about behaviour.
fn warnings(source: &Source) -> impl Iterator<Item = String> {
    let is_telling = |line: &&str| {
        line.contains("warning:")
            && !["-Wunused", "-Wsign-compare", "-Wunknown-pragmas", "-Wtrigraphs"]
                .iter()
                .any(|flag| line.contains(flag))
    };
    source.compiler_output.lines().filter(is_telling).take(5).map(|line| shorten(line, 200))
}

/// What a sanitizer found, at the first line of the user's file that it names.
fn sanitizer_finding(report: &str, file: &str) -> Option<String> {
    let fault =
        Regex::new(r"runtime error: (.*)|AddressSanitizer: ([\w-]+)").expect("a valid pattern");
    let fault = fault.captures(report)?.iter().skip(1).flatten().next()?.as_str();
    let line = report
        .split(&format!("{file}:"))
        .nth(1)
        .and_then(|rest| rest.split([':', '\n', ' ']).next());
    // Addresses differ from run to run.
    let fault = fault.split(" 0x").next().unwrap_or(fault);
    Some(format!("{file}:{}: {fault}", line.unwrap_or("?")))
}
