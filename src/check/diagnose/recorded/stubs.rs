//! A function or a branch that a run comes to, and that has nothing in it yet.

use std::collections::BTreeSet;
use std::ops::Range;

use super::gear_moves::GearMove;
use super::{Context, Followed};
use crate::check::diagnose::{Cause, Kind, Step};
use crate::check::languages::line_within;
use crate::check::record::Recording;
use crate::check::syntax::{Node, Role, Syntax};

/// A stub that is reached this often in twenty moves has a part in them.
const OFTEN: usize = 3;

/// The stub behind a gear that fails to turn, or a wrong score.
pub fn behind(
    cause: &Cause,
    followed: &Followed,
    context: &Context,
    all: &[GearMove],
) -> Option<Cause> {
    let (syntax, recording) = (&context.recorder.syntax, &followed.run.recording);
    let line = match (cause.kind, cause.move_index) {
        _ if cause.step == Some(Step::Scoring) => {
            *reached(syntax, recording, 0..usize::MAX, gives_only_zero).first()?
        }
        (Kind::NeverTurned | Kind::SpreadFallsShort, Some(index)) => {
            let steps = followed.story.moves[index].steps.clone();
            let function = reached(syntax, recording, steps, is_empty_function).first().copied();
            let is_the_move = |gear: &&GearMove| {
                std::ptr::eq(gear.followed, followed) && gear.move_index == index
            };
            function.or_else(|| empty_branch(syntax, all.iter().find(is_the_move)?, all))?
        }
        (Kind::NothingTurns | Kind::Unfinished, None) => {
            let busy = &context.gears.runs.last()?.recording;
            let lines = reached(syntax, busy, 0..usize::MAX, is_empty_function);
            *lines
                .iter()
                .find(|line| lines.iter().filter(|other| other == line).count() >= OFTEN)?
        }
        _ => return None,
    };
    Some(Cause { kind: Kind::Stub, lines: vec![line], ..cause.clone() })
}

/// For a program that holds no gears: its first stub, if it reads nothing but a count.
pub fn of_reading(syntax: &Syntax, recording: &Recording, reads: &[&str]) -> Option<Cause> {
    let tokens = syntax.root().tokens();
    let line = *reached(syntax, recording, 0..usize::MAX, is_empty_function).first()?;
    (tokens.iter().filter(|token| reads.contains(&token.text())).count() <= 1)
        .then(|| Kind::Stub.at([line]).in_step(Step::Reading))
}

/// A stub's line for each time that these steps come to it.
fn reached(
    syntax: &Syntax,
    recording: &Recording,
    steps: Range<usize>,
    is_stub: fn(Node) -> bool,
) -> Vec<usize> {
    let mut ways_in = Vec::new();
    for stub in syntax.all(Role::Function).into_iter().filter(|&node| is_stub(node)) {
        let Some(name) = stub.name() else { continue };
        let calls = syntax.all(Role::Arguments).into_iter();
        let calls = calls.filter(|call| call.is_given_to(&[name.text()]));
        ways_in.extend(calls.map(|call| (call.line(), stub.line())));
    }
    let steps = recording.steps.iter().take(steps.end).skip(steps.start);
    let stub_at = |line| ways_in.iter().find(|(way, _)| *way == line).map(|(_, stub)| *stub);
    steps.filter(|step| !step.is_resumed).filter_map(|step| stub_at(step.line)).collect()
}

fn statements(function: Node<'_>) -> Option<Vec<&str>> {
    let body = function.field("body").filter(|body| body.is(Role::Block))?;
    Some(body.parts().into_iter().map(|statement| statement.text().trim_end_matches(';')).collect())
}

/// Not one for debugging, whose prints have been made comments.
fn is_empty_function(node: Node) -> bool {
    let has = |word: &&str| node.text().to_lowercase().contains(*word);
    statements(node).filter(|_| !["print", "cout", "console", "debug"].iter().any(has)).is_some_and(
        |all| all.iter().all(|statement| ["pass", "...", "return"].contains(statement)),
    )
}

fn gives_only_zero(node: Node) -> bool {
    statements(node).is_some_and(|all| all == ["return 0"])
}

/// The line of an empty branch that this move enters, and no move that goes right. Many write one on
/// purpose, for a gear that should stay.
fn empty_branch(syntax: &Syntax, fault: &GearMove, all: &[GearMove]) -> Option<usize> {
    let moves = all.chunk_by(GearMove::is_of_same_move);
    // A blank gear is right whatever is done.
    let right = moves.filter(|gears| gears[0].is_changed() && gears.iter().all(GearMove::is_right));
    let innocent: BTreeSet<usize> = right.flat_map(|gears| gears[0].lines_run()).collect();
    syntax.all(Role::Block).into_iter().find_map(|block| {
        let is_branch = block.is_in(Role::If) || block.is_in(Role::Else);
        let (header, line) = match block.parts()[..] {
            [] if is_branch => (block.line(), line_within(block)),
            [only] if is_branch && only.text() == "pass" => (only.line(), only.line()),
            [_, only] if block.text().starts_with("case") && only.text() == "break;" => {
                (block.line(), only.line())
            }
            _ => return None,
        };
        let is_suspect = !innocent.is_empty() && !innocent.contains(&line);
        (is_suspect && fault.lines_run().any(|run| run == line)).then_some(header)
    })
}
