//! The parts of a language that serve the search for a repair.

use crate::check::syntax::Role;

/// How edits are spelt.
pub struct Idioms {
    /// Blocks have braces and statements end in `;`. Without them, indentation does the work.
    pub has_braces: bool,
    /// Whether variables are declared with types, so that a wrong name does not even compile.
    pub has_types: bool,
    pub and: &'static str,
    pub or: &'static str,
    /// The test of equality under which no text equals a number.
    pub equals: &'static str,
    /// Statements that reset `{name}`, given the `{value}` or the `{size}` that it was declared with.
    pub resets: &'static [&'static str],
    /// A statement that makes the rows of `{name}` copies of those of `{other}`.
    pub copy: &'static str,
    /// The same for an object, and for an array of `{size}` objects, where `copy` does not suit those.
    pub copy_objects: Option<[&'static str; 2]>,
    /// What starts a statement that makes a variable, given the `{type}` of a tooth.
    pub declare: &'static str,
    /// Lines for the top of a file, each with the names that it brings, between spaces.
    pub imports: &'static [(&'static str, &'static str)],
    /// The slips that only this language has, each under the name of its kind.
    pub rules: &'static [(&'static str, Rule)],
}

/// A change of the text alone, to be tried at each node of a place.
#[derive(Clone, Copy)]
pub struct Rule {
    pub place: Place,
    pub change: Change,
    /// From 1, for a slip that is small and common, to about 10. Cheaper edits are tried first.
    pub cost: u32,
}

#[derive(Clone, Copy)]
pub enum Change {
    /// See `repair/edits/pattern.rs` for how these are written.
    Rewrite { pattern: &'static str, template: &'static str },
    /// Any of these words, which stand between spaces, becomes any other.
    MixUp(&'static str),
}

pub const fn rewrite(
    place: Place,
    pattern: &'static str,
    template: &'static str,
    cost: u32,
) -> Rule {
    Rule { place, change: Change::Rewrite { pattern, template }, cost }
}

pub const fn mix_up(place: Place, words: &'static str, cost: u32) -> Rule {
    Rule { place, change: Change::MixUp(words), cost }
}

/// The nodes that a rule of repair applies to.
#[derive(Clone, Copy)]
pub enum Place {
    Anywhere,
    Any(Role),
    Statement,
    /// An `if` with no `else`.
    LoneIf,
    /// A keyword, a name, or the operator of an operation or an assignment.
    Word,
    /// The name of a method, unless it is a vector's, which has none for its front.
    OfDeque,
    /// The operator of a comparison, unless that picks a branch by a gear's number or its direction.
    Equality,
    /// A whole number in base ten.
    Decimal,
    /// The number in `int a[100]`, or a constant that could stand there.
    Size,
    /// A variable that is passed, where some function takes a `bool`.
    Flag,
    /// A number that a function declares, and gives no value.
    Unset,
    /// An expression whose value is used.
    Value,
    /// The right of an assignment, unless it is a number.
    Stored,
    /// The same, where it is stored in an array, or in a row of one.
    Array,
    /// A comparison of what may be objects.
    Objects,
    /// A side of a comparison.
    Compared,
    /// The same, unless the other side is a gear's direction, which would never equal a character.
    Pole,
    /// A condition, or a part of one, that has no operator: `seen[i]`.
    Test,
    /// An element that may be a character, where it is compared, added or stored.
    Tooth,
    /// A value that could take a minus.
    Direction,
    /// A variable that holds a number, as an index, a bound or an argument.
    Count,
    /// A number as it is read, or a length: `sc.nextInt()`.
    NumberRead,
    /// A whole sum or difference that is stored, or is an index where no error would be caught.
    Sum,
}
