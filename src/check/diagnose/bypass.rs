//! The stage of a line that crashes on every input.
//!
//! Blank gears cannot tell such a line from a fault in reading. But a copy without the line gets
//! past it, and then fails in the stage that the line was there for.

use super::files::Redirection;
use super::{Stage, probes, stage};
use crate::cases::suite;
use crate::check::process::Cancelled;
use crate::check::program::syntax::{Node, Role};
use crate::check::program::{READING, Source, Toolchain};
use crate::check::search::{Trials, Verdict};
use crate::check::trouble::Result;
use crate::problem::Problem;

/// The stage, if it is a later one than input and output, and the runs that it took to tell.
pub fn stage_of_line(
    (source, toolchain, redirection): (&Source, &Toolchain, &Redirection),
    line: usize,
    problem: Problem,
    originals: &Trials,
) -> Result<(Option<Stage>, usize)> {
    let language = source.language;
    let is_on_line =
        |node: &Node| node.is_statement() && node.line() == line && !node.is(Role::Function);
    let Some(statement) = source
        .syntax
        .root()
        .walk()
        .into_iter()
        .find(is_on_line)
        .filter(|node| !node.mentions(&READING))
    else {
        return Ok((None, 0));
    };
    let is_simple = !matches!(statement.role(), Role::If | Role::Loop);
    let assigned = statement.walk().into_iter().find_map(|node| match node.role() {
        Role::Assignment => node
            .field("right")
            .filter(|_| node.field("left").is_some_and(|left| left.is(Role::Name))),
        Role::Declarator => node.field("value"),
        _ => None,
    });
    // A variable that later lines use must still be set.
    let bypass = match assigned.filter(|_| is_simple) {
        Some(value) => value.replaced_by("0"),
        None => statement.replaced_by("{}"),
    };
    let splices = [vec![bypass], redirection.splices(language, &source.syntax)].concat();
    let Some(copy) = toolchain.build(&source.syntax.spliced(&splices), "", &|| false)?.program
    else {
        return Ok((None, 0));
    };

    let runner = |input: &str, limits, cancelled: Cancelled| copy.run(input, limits, cancelled);
    let mut trials = originals.for_another(&runner);
    let reading = trials.reading();
    let blanks = probes::each_move()
        .map(|driven| probes::input(problem, probes::steady([false; 4], driven)));
    // If other lines crash too, what they have in common is the input that was read.
    let is_only_crash = trials.find(blanks, |trial| !reading.finds_answers(trial))?.is_none();
    let mut blamed = None;
    if is_only_crash
        && let Some(failure) =
            trials.first_failure(suite(problem).into_iter().map(|(_, input)| input))?
        && trials.verdict(&failure) == Verdict::WrongAnswer
    {
        blamed = stage::blame(&mut trials, &failure)?.map(|(stage, _)| stage);
    }
    Ok((blamed.filter(|&stage| stage != Stage::InputOutput), trials.runs()))
}
