//! The parts of a language that serve the search for a repair.

/// How edits are spelt.
pub struct Idioms {
    /// Blocks have braces and statements end in `;`. Without them, indentation does the work.
    pub has_braces: bool,
    pub and: &'static str,
    pub not: &'static str,
    /// What stands before a new integer variable.
    pub declare: &'static str,
    /// Words or operators that are taken for one another, each group between spaces.
    pub confusions: &'static [&'static str],
    /// Where, what, and what it becomes. Each `$` stands for any text, in the same order in both.
    pub rewrites: &'static [(Place, &'static str, &'static str)],
    /// Statements that reset `{name}`, given the `{value}` or the `{size}` that it was declared with.
    pub resets: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Call,
    Operation,
    /// An element or a call's result, where it is compared, added or stored.
    Element,
    /// The right of an assignment.
    Value,
    Text,
}

/// How many versions of a program are built and run at once, by a harness.
pub struct Batching {
    pub isolation: Isolation,
    /// The harness's source, in this language.
    pub harness: &'static str,
    /// Arguments after `compile`'s own, which favour a quick build.
    pub compile: &'static str,
    /// The part of a loop or function that burns fuel, and what to put before and after it.
    pub fuelled_part: &'static str,
    pub fuelled: [&'static str; 2],
    /// What a small input is given.
    pub fuel: u64,
    /// Candidates in a batch: enough that starting the compiler costs little.
    pub size: usize,
}

/// What keeps the versions in a batch apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Isolation {
    /// One file, in which macros give each version's globals names of their own.
    Renamed,
    Namespaces,
    Packages,
    /// A file each, which the harness loads.
    Scripts,
}
