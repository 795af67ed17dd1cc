//! What can be wrong with an input, as values that a caller can word in any language.

use std::{fmt, io};

use crate::model::ParseGearError;

/// A fault in an input, and where it is.
#[derive(Debug)]
#[non_exhaustive]
pub struct InputError {
    /// What is wrong.
    pub fault: Fault,
    /// The line, from 1, unless the fault is in the input as a whole.
    pub line: Option<u64>,
    /// The offending text, which is empty if the input ended too soon.
    pub text: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{}", self.fault)?;
        if self.text.is_empty() { Ok(()) } else { write!(f, ": {:?}", self.text) }
    }
}

impl std::error::Error for InputError {}

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        Self { fault, line: None, text: String::new() }
    }
}

impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        Fault::Io(error).into()
    }
}

/// The cause of an [`InputError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The source could not be read.
    #[error(transparent)]
    Io(io::Error),
    /// There is nothing but white space and headings.
    #[error("there is no input")]
    Empty,
    /// A token is over 1 KiB long.
    #[error("a token is longer than 1 KiB")]
    TokenTooLong,
    /// A gear is misspelt.
    #[error("gear {number}: {cause}")]
    #[non_exhaustive]
    Gear {
        /// Which gear, from 1.
        number: usize,
        /// What is wrong with it.
        cause: ParseGearError,
    },
    /// A line that would be skipped as a heading holds something like a gear.
    #[error("this looks like a gear, but a gear is eight digits, each 0 or 1")]
    GearInHeading,
    /// The gears are written as a list, with commas or brackets.
    #[error("a gear is eight digits on a line of its own, with no brackets, commas or quotes")]
    GearAsList,
    /// It is a program, and not an input.
    #[error("this is source code, not an input")]
    SourceCode,
    /// A SWEA case stands alone, without the number of cases above it.
    #[error("a swea-4013 input starts with the number of cases")]
    CaseCountMissing,
    /// A count is absent, or is not a number.
    #[error("the number of {0} belongs here")]
    NotACount(Item),
    /// A count is outside the limits.
    #[error("the number of {item} must be from {min} to {max}")]
    #[non_exhaustive]
    CountOutOfRange {
        /// What it counts.
        item: Item,
        /// The least allowed.
        min: u64,
        /// The most allowed.
        max: u64,
    },
    /// Fewer follow than were declared.
    #[error("{item}: {declared} declared, but {found} found")]
    #[non_exhaustive]
    TooFew {
        /// What is missing.
        item: Item,
        /// How many there should be.
        declared: u64,
        /// How many there are.
        found: u64,
    },
    /// More follow than were declared.
    #[error("{item}: {declared} declared, but more follow")]
    #[non_exhaustive]
    TooMany {
        /// What is left over.
        item: Item,
        /// How many there should be.
        declared: u64,
    },
    /// A move drives none of this many gears.
    #[error("gears are numbered 1 to {0}")]
    GearNumber(usize),
    /// A move's direction is something else.
    #[error("a direction is 1 or -1")]
    Direction,
    /// A gear's number has no direction after it.
    #[error("a move is a gear's number and a direction")]
    HalfMove,
    /// What follows a case is neither its answer nor another case.
    #[error("this is neither an answer nor the start of a case")]
    Stray,
    /// The chosen method takes no more than this many gears.
    #[error("this method takes at most {0} gears")]
    TrainTooLong(usize),
    /// The input is readable, but it is not what the judge would send.
    #[error("not the judge's layout: {0}")]
    Layout(Layout),
}

/// Something that an input counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// The cases of an input.
    Cases,
    /// The gears of a train.
    Gears,
    /// The moves of a case.
    Moves,
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cases => "cases",
            Self::Gears => "gears",
            Self::Moves => "moves",
        })
    }
}

/// How a line departs from the judge's exact bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Layout {
    /// It has a byte order mark or some other byte outside ASCII.
    #[error("only ASCII is sent, with no byte order mark")]
    NotAscii,
    /// It ends in CR or CRLF.
    #[error("a line ends in LF alone")]
    CarriageReturn,
    /// It is the last, and has no LF.
    #[error("the last line ends in LF too")]
    NoFinalNewline,
    /// It comes after the end of the input.
    #[error("nothing follows the last move")]
    Extra,
    /// It should be exactly this.
    #[error("the line should be exactly {0:?}")]
    Differs(String),
}
