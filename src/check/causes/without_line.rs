//! The stage of a line that crashes on every input.
//!
//! Blank gears cannot tell such a line from a fault in reading. But a copy without the line gets
//! past it, and then fails in the stage that the line was there for.

use super::stage;
use crate::cases::suite;
use crate::check::error::Result;
use crate::check::judge::{Stage, Trials, Verdict, probes};
use crate::check::program::syntax::{Node, Role};
use crate::check::program::{INPUT_WORDS, Variant, Workbench};
use crate::problem::Problem;

/// The stage, if it is a later one than input and output.
pub fn stage_of_line(
    bench: &Workbench,
    line: usize,
    problem: Problem,
    originals: &Trials,
) -> Result<Option<Stage>> {
    let is_on_line =
        |node: &Node| node.is_statement() && node.line() == line && !node.is(Role::Function);
    let Some(statement) = bench
        .unwrapped()
        .root()
        .walk()
        .into_iter()
        .find(is_on_line)
        .filter(|node| !node.mentions(&INPUT_WORDS))
    else {
        return Ok(None);
    };
    if bench.harmful_line().is_some() {
        return Ok(None);
    }
    let assigned = statement.walk().into_iter().find_map(|node| match node.role() {
        Role::Assignment if node.field("left")?.is(Role::Name) => node.field("right"),
        Role::Declarator => node.field("value"),
        _ => None,
    });
    // A variable that later lines use must still be set.
    let left_out = match assigned {
        Some(value) if !matches!(statement.role(), Role::If | Role::Loop) => value.replaced_by("0"),
        _ => statement.replaced_by("{}"),
    };
    let variant = Variant::spliced(bench.unwrapped(), &[left_out]);
    let Some(copy) = bench.build(&variant, &|| false)? else { return Ok(None) };

    let mut trials = originals.for_another(copy);
    if originals.has_harness() {
        trials.use_harness(bench.build_harnessed(&variant)?);
    }
    let reader = trials.reader();
    let blanks = probes::each_move()
        .map(|driven| probes::input(problem, probes::steady([false; 4], driven)));
    // If other lines crash too, what they have in common is the input that was read.
    let is_only_crash = trials.find(blanks, |trial| !reader.finds_answers(trial))?.is_none();
    let mut blamed = None;
    if is_only_crash
        && let Some(failure) =
            trials.first_failure(suite(problem).into_iter().map(|(_, input)| input))?
        && trials.verdict(&failure) == Verdict::WrongAnswer
    {
        blamed = stage::blame(&mut trials, &failure)?.map(|(stage, _)| stage);
    }
    Ok(blamed.filter(|&stage| stage != Stage::InputOutput))
}
