//! Which statement prints the answer, and which print something else.
//!
//! In a copy, each statement that may print writes a mark before and after itself, to the stream
//! that it prints to. That ties every piece of the output to its line. Lines that were seen to
//! print something else are then silenced, so that no number of theirs is taken for the answer.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::Built;
use super::marked::{self, Output};
use crate::cases::{Seeded, Shape};
use crate::check::Result;
use crate::check::build::{Builder, SILENCED};
use crate::check::diagnose::{Cause, Kind};
use crate::check::host::{End, Job, Limits, Purpose};
use crate::check::judge::{Trial, probes};
use crate::check::languages::Language;
use crate::check::syntax::{Node, Role, Splice};
use crate::problem::Input;

/// The first of the [`inputs`] are the easy ones.
const EASY: usize = 3;

/// Adds to the `causes`, and returns the line that prints the answer.
pub fn silence(
    builder: &Builder,
    built: &mut Built,
    failure: &Trial,
    limits: Limits,
    causes: &mut Vec<Cause>,
) -> Result<Option<usize>> {
    let (syntax, language) = (Arc::clone(&built.text.syntax), builder.language());
    let statements = marked::print_statements(&syntax, language);
    let is_plain =
        matches!(statements[..], [only] if is_run_once(only)) && !failure.printed.has_extra_text;
    if is_plain && failure.run.end == End::Finished {
        return Ok(Some(statements[0].line()));
    } else if statements.is_empty()
        || !failure.verdict.is_within_limits() && failure.run.end != End::Flooded
    {
        return Ok(None);
    }
    let with_marks = marked::with_marks(&syntax, &language.io, &statements);
    let Some(program) = builder.build_copy(Purpose::Run, &with_marks)? else { return Ok(None) };
    // These inputs are small, and an endless loop on one of them should not cost the whole limit.
    let limits =
        Limits { time: limits.time.min((limits.time / 4).max(Duration::from_secs(1))), ..limits };
    let has_ended_itself = |output: &Output| matches!(output.end, End::Finished | End::Failed(_));
    let run = |input: &Input, _: &(dyn Fn() -> bool + Sync)| {
        Ok(Output::of(&program.run(&Job::new(&input.to_string(), limits))?, input.clone()))
    };
    let mut outputs =
        builder.host.map_until(&inputs(failure), run, |output| !has_ended_itself(output))?;
    outputs.retain(has_ended_itself);
    if outputs.len() < EASY {
        return Ok(None);
    }

    let printing: BTreeSet<usize> = outputs.iter().flat_map(Output::lines).collect();
    let answer = answer_line(&printing, &outputs);
    causes.extend(answer.and_then(|answer| misplaced(answer, &outputs)));
    let is_debug = |&line: &usize| Some(line) != answer && !stands_in_for(answer, line, &outputs);
    let debug: Vec<usize> = printing.into_iter().filter(is_debug).collect();
    if debug.is_empty() {
        return Ok(answer);
    }
    causes.push(Kind::DebugOutput.at(debug.clone()));

    let silenced = statements.iter().filter(|statement| debug.contains(&statement.line()));
    let stand_ins = silenced.map(|&statement| stand_in(statement, language)).collect();
    if builder.harmful_line(&syntax).is_none()
        && let Some(quiet) = built.setting_aside(builder, stand_ins)?
    {
        // A print may also do some of the work, as in `print(queue.pop())`.
        let last = outputs.last().expect("an input");
        let printed = quiet.program.run(&Job::new(&last.input.to_string(), limits))?.stdout;
        if printed.split_whitespace().eq(last.without(&debug).split_whitespace()) {
            *built = quiet;
        }
    }
    Ok(answer)
}

fn is_run_once(statement: Node) -> bool {
    let loops = statement.ancestors().filter(|outer| outer.is(Role::Loop)).count();
    statement.enclosing(Role::If).is_none() && loops <= usize::from(statement.text().contains('#'))
}

/// The easy inputs, the one that it fails, and two that reach most of a program's lines.
fn inputs(failure: &Trial) -> Vec<Input> {
    let problem = failure.input.problem();
    let mut inputs = Vec::from(probes::easy_inputs(problem));
    if failure.input.cases().len() == 1 && !failure.input.is_heavy() {
        inputs.push(failure.input.clone());
    }
    for (seed, shape) in [(1, Shape::Locked), (2, Shape::Random)] {
        inputs.push(probes::input(problem, Seeded { seed, shape, gears: 4, moves: 20 }.case()));
    }
    inputs
}

/// The line whose numbers behave most like a score, right or wrong.
fn answer_line(printing: &BTreeSet<usize>, outputs: &[Output]) -> Option<usize> {
    let easy = &outputs[..EASY];
    let likeness = |line: usize| {
        let reached = || easy.iter().filter(|output| output.times_printed(line) > 0);
        let is_right = reached().count() > 1 && reached().all(|output| output.has_answer(line));
        let is_score =
            outputs.iter().all(|output| output.times_printed(line) == 0 || output.has_score(line));
        // The easy inputs differ only in the teeth that score.
        let follows_teeth = easy.iter().any(|output| output.numbers(line) != easy[0].numbers(line));
        let is_once = outputs.iter().all(|output| output.times_printed(line) <= 1);
        let is_zero_on_blank = reached().any(|output| output.is_blank() && output.has_answer(line));
        let is_last = outputs.iter().any(|output| output.lines().last() == Some(line));
        // Being right outweighs all else. Then what it prints counts, and last when it does so.
        let weight = (
            is_right,
            u8::from(follows_teeth) + u8::from(is_zero_on_blank),
            u8::from(is_once) + u8::from(is_last),
        );
        // A score may be printed for each gear, but not for each tooth.
        let is_tooth = |output: &Output| {
            output.times_printed(line) > 1 && matches!(output.numbers(line)[..], ["0" | "1"])
        };
        let is_dump =
            easy.iter().any(|output| output.times_printed(line) >= 8) || easy.iter().all(is_tooth);
        (is_right || is_score && !is_dump && (follows_teeth || is_once)).then_some(weight)
    };
    let weighed = printing.iter().filter_map(|&line| Some((likeness(line)?, line)));
    weighed.max().map(|(_, line)| line)
}

/// As `print(0)` does in the other branch of an `if`: it prints a score where that line does not.
fn stands_in_for(answer: Option<usize>, line: usize, outputs: &[Output]) -> bool {
    let Some(answer) = answer else { return false };
    let mut reached = outputs.iter().filter(|output| output.times_printed(line) > 0);
    reached.all(|output| {
        output.times_printed(answer) == 0 && output.has_score(line) && output.end == End::Finished
    })
}

fn misplaced(answer: usize, outputs: &[Output]) -> Option<Cause> {
    let has_no_score = |output: &Output| {
        output.end == End::Finished
            && output.times_printed(answer) == 0
            && !output.lines().any(|line| stands_in_for(Some(answer), line, outputs))
    };
    let repeats = |output: &Output| output.times_printed(answer) > 1 && !output.has_surplus_cases();
    if outputs.iter().any(repeats) {
        return Some(Kind::AnswerInLoop.at([answer]));
    }
    outputs.iter().any(has_no_score).then(|| Kind::AnswerSkipped.at([answer]))
}

fn stand_in(statement: Node, language: &Language) -> Splice {
    let name = format!("\"{SILENCED}{}\"", statement.start());
    match marked::prompt(statement) {
        Some(prompt) => prompt.replaced_by(format!("{name}[:0]")),
        None => statement.replaced_by(language.io.idle_statement.replace("{text}", &name)),
    }
}
