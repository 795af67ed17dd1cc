//! The judges' formats: reading, writing, limits and scores.
//!
//! [`Input`] holds a whole input in memory. To answer one of any length, use [`crate::solve`].

mod error;
mod input;
mod read;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::model::Gear;
pub use error::{Fault, InputError, Item, Layout};
pub use input::{Case, Input};
#[cfg(feature = "check")]
pub(crate) use input::{write_case, write_case_count};
pub(crate) use read::Reader;

/// The longest train that is read.
pub(crate) const LONGEST_TRAIN: u64 = 5_000_000;

/// A judge's version of the puzzle. It parses from, and displays as, its [id](Problem::id).
///
/// ```
/// use cogwheel::problem::Problem;
///
/// assert_eq!("codetree".parse(), Ok(Problem::Boj14891));
/// assert_eq!(Problem::Swea4013.to_string(), "swea-4013");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Baekjoon 14891: four gears, which score 1, 2, 4 and 8. Codetree uses the same format.
    Boj14891,
    /// Baekjoon 15662: any number of gears, which score 1 each.
    Boj15662,
    /// SW Expert Academy 4013: several cases of four gears, scored as Baekjoon 14891.
    Swea4013,
}

impl Problem {
    pub(crate) const ALL: [Self; 3] = [Self::Boj14891, Self::Boj15662, Self::Swea4013];

    /// `boj-14891`, `boj-15662` or `swea-4013`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Boj14891 => "boj-14891",
            Self::Boj15662 => "boj-15662",
            Self::Swea4013 => "swea-4013",
        }
    }

    /// The points of the gears that have a south pole on top. Where the problem has four gears,
    /// any beyond the fourth score nothing.
    ///
    /// ```
    /// use cogwheel::{model::Gear, problem::Problem};
    ///
    /// let gears = [0x80, 0, 0x80, 0x80].map(Gear::from_bits);
    /// assert_eq!(Problem::Boj14891.score(&gears), 13);
    /// assert_eq!(Problem::Boj15662.score(&gears), 3);
    /// ```
    pub fn score(self, gears: &[Gear]) -> u64 {
        gears.iter().enumerate().map(|(index, &gear)| self.points(index, gear)).sum()
    }

    /// What a gear scores when it stands at `index`.
    pub(crate) const fn points(self, index: usize, gear: Gear) -> u64 {
        let south = gear.is_south(Gear::TOP) as u64;
        match self {
            Self::Boj15662 => south,
            _ if index < 4 => south << index,
            _ => 0,
        }
    }

    /// The line that the judge expects for a case, numbered from 1.
    pub(crate) fn answer_line(self, case: u64, score: impl fmt::Display) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Swea4013 => write!(f, "#{case} {score}"),
            _ => write!(f, "{score}"),
        })
    }

    /// The number that its judge knows it by.
    #[cfg(feature = "check")]
    pub(crate) const fn number(self) -> &'static str {
        match self {
            Self::Boj14891 => "14891",
            Self::Boj15662 => "15662",
            Self::Swea4013 => "4013",
        }
    }

    #[cfg(feature = "check")]
    pub(crate) fn of_number(number: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|problem| problem.number() == number)
    }

    /// The judge's seconds and MiB for a run, before any language's allowance.
    #[cfg(feature = "check")]
    pub(crate) const fn judge_resources(self) -> (u64, u64) {
        match self {
            Self::Swea4013 => (3, 256),
            Self::Boj14891 | Self::Boj15662 => (2, 512),
        }
    }

    /// The class that the judge starts a Java program by.
    #[cfg(feature = "check")]
    pub(crate) const fn main_class(self) -> &'static str {
        match self {
            Self::Swea4013 => "Solution",
            Self::Boj14891 | Self::Boj15662 => "Main",
        }
    }

    /// Whether an input holds several cases, whose answers are labelled `#1`, `#2` and so on.
    #[cfg(feature = "check")]
    pub(crate) const fn numbers_its_cases(self) -> bool {
        matches!(self, Self::Swea4013)
    }

    /// How many of `item` the judge may send.
    pub(crate) const fn judge_limit(self, item: Item) -> RangeInclusive<u64> {
        match (self, item) {
            (Self::Boj15662, Item::Gears | Item::Moves) => 1..=1000,
            (_, Item::Gears) => 4..=4,
            (Self::Boj14891, Item::Moves) => 1..=100,
            (Self::Swea4013, Item::Moves) => 1..=20,
            (Self::Swea4013, Item::Cases) => 1..=50,
            (_, Item::Cases) => 1..=1,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// A text that is no [`Problem`]'s id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the problems are boj-14891 (or codetree), boj-15662 and swea-4013")]
#[non_exhaustive]
pub struct UnknownProblem;

impl FromStr for Problem {
    type Err = UnknownProblem;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        match id {
            "codetree" => Ok(Self::Boj14891),
            _ => Self::ALL.into_iter().find(|problem| problem.id() == id).ok_or(UnknownProblem),
        }
    }
}
