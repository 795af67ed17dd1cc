//! Many versions of a program under one harness, so that the compiler and the runtime start once.
//!
//! A harness reads requests, a line each: a version's number, its fuel, any settings for a
//! recorder, and the folder that it was built in, between tabs. The input is in its file. Each entry
//! into one of the version's [`blocks`] burns one of the fuel, so an endless loop costs a moment.
//!
//! It answers with what the version printed, a line end, and a line of `\x1Ecogwheel ` and a status.
//! That is `F` if it finished, `C` if it crashed, `E` if the fuel ran out or `S` if a timer found it
//! stuck. Then comes a digit for each block, which is `1` if it was entered. One more `1` tells that
//! the system refused the version something, where a program can overlook that.

use super::Variant;
use crate::check::host::{End, Exit, Run};
use crate::check::syntax::{Node, Role, Splice, Syntax};

/// A harness has room for this many, and one more, which all the rest share.
pub const MOST_BLOCKS: usize = 255;

pub struct Batching {
    /// The harness's function that a block calls as it is entered.
    pub burn: &'static str,
    /// Candidates in a round of the search: enough that starting the compiler costs little.
    pub size: usize,
    /// The harness with these versions, each kept apart from the others. The compiler's errors
    /// must name version 12 as `v12.` or `v12/`.
    pub combine: fn(&[Version]) -> Variant,
}

pub struct Version {
    pub number: usize,
    pub syntax: Syntax,
    /// What makes each block burn fuel.
    pub splices: Vec<Splice>,
}

/// The bodies of its functions, loops and branches, each before those within it.
pub fn blocks(syntax: &Syntax) -> Vec<Node<'_>> {
    let is_body = |node: &Node| match node.parent().map(Node::role) {
        Some(Role::Function) => node.is(Role::Block),
        // Where a macro has misled the parser, braces could change what a branch holds.
        Some(Role::If | Role::Else) if syntax.has_errors() => node.is(Role::Block),
        Some(Role::If | Role::Else | Role::Loop) => node.is(Role::Block) || node.is_statement(),
        _ => false,
    };
    syntax.root().walk().into_iter().filter(is_body).collect()
}

/// Adds to a run what a harness's status says of it.
pub fn apply_status(status: &str, run: &mut Run) {
    let mut letters = status.chars();
    let first = letters.next();
    run.end = match first {
        Some('F') => End::Finished,
        Some('E' | 'S') => End::OutOfTime,
        _ => End::Failed(Exit::Code(1)),
    };
    run.is_out_of_fuel = first == Some('E');
    run.reached = letters.map(|digit| digit == '1').collect();
    run.was_blocked = run.reached.get(MOST_BLOCKS + 1) == Some(&true);
}

/// For a harness that loads each version from a file of its own.
pub fn as_scripts(harness: &str, extension: &str, versions: &[Version]) -> Variant {
    versions.iter().fold(Variant::of(harness), |batch, Version { number, syntax, splices }| {
        batch.with_file(format!("v{number}.{extension}"), syntax.spliced(splices))
    })
}
