//! Which statement prints the answer, and which print something else.
//!
//! In a copy, each statement that may print writes a mark before and after itself, to the stream
//! that it prints to. That ties every piece of the output to its line. Lines that were seen to
//! print something else are then silenced, so that no number of theirs is taken for the answer.

use std::collections::BTreeSet;

use super::Unwrapping;
use super::marked::{self, Output};
use crate::cases::{Seeded, Shape};
use crate::check::causes::Kind;
use crate::check::error::Result;
use crate::check::judge::{Trial, probes};
use crate::check::process::End;
use crate::check::program::syntax::{Node, Role, Splice};
use crate::check::program::{Language, SILENCED};
use crate::problem::Input;

pub fn silence(unwrapping: &mut Unwrapping, failure: &Trial) -> Result<()> {
    let bench = unwrapping.bench.clone();
    let statements = marked::print_statements(&bench);
    let is_slow = !failure.verdict.is_quick() && failure.run.end != End::Flooded;
    let is_plain =
        matches!(statements[..], [only] if is_run_once(only)) && !failure.printed.has_extra_text;
    if is_plain && failure.run.end == End::Finished {
        unwrapping.answer_line = Some(statements[0].line());
        return Ok(());
    } else if statements.is_empty() || is_slow {
        return Ok(());
    }
    let Some(program) = marked::build(&bench, &statements)? else { return Ok(()) };
    let mut outputs = Vec::new();
    for input in inputs(failure) {
        let run = unwrapping.run(&program, &input)?;
        if !matches!(run.end, End::Finished | End::Failed(_)) {
            break;
        }
        outputs.push(Output::of(&run, input));
    }
    if outputs.len() < probes::EASY_TOPS.len() {
        return Ok(());
    }

    let printing: BTreeSet<usize> = outputs.iter().flat_map(Output::lines).collect();
    let answer = answer_line(&printing, &outputs);
    unwrapping.answer_line = answer;
    let is_debug = |&line: &usize| Some(line) != answer && !stands_in_for(answer, line, &outputs);
    let debug: Vec<usize> = printing.into_iter().filter(is_debug).collect();
    if let Some(answer) = answer {
        blame_answers_place(unwrapping, answer, &outputs);
    }
    if debug.is_empty() {
        return Ok(());
    }
    unwrapping.blame(Kind::DebugOutput, debug.clone());

    let silenced = statements.iter().filter(|statement| debug.contains(&statement.line()));
    let stand_ins = silenced.map(|&statement| stand_in(statement, bench.language())).collect();
    if bench.harmful_line().is_none()
        && let Some((bench, program)) = unwrapping.copy_with(stand_ins)?
    {
        // A print may also do some of the work, as in `print(queue.pop())`.
        let last = outputs.last().expect("an input");
        let printed = unwrapping.run(&program, &last.input)?.stdout;
        if printed.split_whitespace().eq(last.without(&debug).split_whitespace()) {
            unwrapping.adopt(bench, program, &debug);
        }
    }
    Ok(())
}

fn is_run_once(statement: Node) -> bool {
    statement.enclosing(Role::If).is_none()
        && (statement.enclosing(Role::Loop).is_none() || statement.text().contains('#'))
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
    let easy = &outputs[..probes::EASY_TOPS.len()];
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
        let signs =
            [(is_right, 10), (follows_teeth, 3), (is_zero_on_blank, 3), (is_once, 2), (is_last, 2)];
        let weight: u32 = signs.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
        (is_right || is_score && (follows_teeth || is_once)).then_some(weight)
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

fn blame_answers_place(unwrapping: &mut Unwrapping, answer: usize, outputs: &[Output]) {
    let has_no_score = |output: &&Output| {
        output.end == End::Finished
            && output.times_printed(answer) == 0
            && !output.lines().any(|line| stands_in_for(Some(answer), line, outputs))
    };
    let repeats =
        |output: &&Output| output.times_printed(answer) > 1 && !output.has_surplus_cases();
    if outputs.iter().any(|output| repeats(&output)) {
        unwrapping.blame(Kind::AnswerInLoop, [answer]);
    } else if outputs.iter().any(|output| has_no_score(&output)) {
        unwrapping.blame(Kind::AnswerSkipped, [answer]);
    }
}

fn stand_in(statement: Node, language: &Language) -> Splice {
    let name = format!("\"{SILENCED}{}\"", statement.start());
    match marked::prompt(statement) {
        Some(prompt) => prompt.replaced_by(format!("{name}[:0]")),
        None => statement.replaced_by(language.idle_statement.replace("{text}", &name)),
    }
}
