//! A whole input in memory, and the judges' exact layout.

use std::fmt;
use std::io::Read;

use super::read::strict;
use super::{Fault, InputError, Item, LONGEST_TRAIN, Problem, Reader};
use crate::model::{Gear, Move, Train};

/// A train and the moves to make on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// The gears before the first move.
    pub gears: Vec<Gear>,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

impl Case {
    /// A case of these gears and moves, which [`Input::new`] checks against each other.
    pub fn new(gears: impl Into<Vec<Gear>>, moves: impl Into<Vec<Move>>) -> Self {
        Self { gears: gears.into(), moves: moves.into() }
    }

    /// The gears after the first `moves` moves, by the plain rule. The case must be sound.
    pub(crate) fn gears_after(&self, moves: usize) -> Vec<Gear> {
        let mut train = Train::new(self.gears.as_slice());
        for &driven in &self.moves[..moves] {
            train.apply(driven).expect("a sound case drives only its own gears");
        }
        train.gears().into()
    }
}

/// One or more sound cases of a problem. It displays in the judge's layout.
///
/// ```
/// use cogwheel::problem::{Input, Problem};
///
/// let input = Input::read("2 00000001 00000000 1 1 +1".as_bytes(), None)?;
/// assert_eq!(input.problem(), Problem::Boj15662);
/// assert_eq!(input.to_string(), "2\n00000001\n00000000\n1\n1 1\n");
/// assert_eq!(input.output(), "1\n");
/// # Ok::<(), cogwheel::problem::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    problem: Problem,
    cases: Vec<Case>,
}

impl Input {
    /// An input of these cases.
    ///
    /// # Errors
    ///
    /// If there is no case, if a train's length does not suit the problem, or if a move drives a
    /// gear that its train does not have.
    pub fn new(problem: Problem, cases: impl Into<Vec<Case>>) -> Result<Self, InputError> {
        let cases = cases.into();
        let (min, max) = if problem == Problem::Boj15662 { (1, LONGEST_TRAIN) } else { (4, 4) };
        for Case { gears, moves } in &cases {
            if !(min..=max).contains(&(gears.len() as u64)) {
                return Err(Fault::CountOutOfRange { item: Item::Gears, min, max }.into());
            } else if moves.iter().any(|driven| driven.index >= gears.len()) {
                return Err(Fault::GearNumber(gears.len()).into());
            }
        }
        if cases.is_empty() { Err(Fault::Empty.into()) } else { Ok(Self { problem, cases }) }
    }

    /// [`Input::new`] for cases that this crate made, where a fault would be a bug.
    #[cfg(feature = "check")]
    pub(crate) fn of_sound(problem: Problem, cases: impl Into<Vec<Case>>) -> Self {
        Self::new(problem, cases).expect("cases made here are sound")
    }

    /// Reads an input as people save and paste it: with any white space and line ends, a byte
    /// order mark, headings, and answers under the cases. If no `problem` is given, the first
    /// case's shape decides.
    ///
    /// # Errors
    ///
    /// At the first fault.
    pub fn read(source: impl Read, problem: Option<Problem>) -> Result<Self, InputError> {
        Self::read_cases(Reader::new(source, problem), |_| true)
    }

    /// Reads only what the judge could send: its exact bytes, within its limits.
    ///
    /// # Errors
    ///
    /// As [`Input::read`], and with [`Fault::Layout`] for anything else that it would forgive.
    pub fn read_strict(source: impl Read, problem: Option<Problem>) -> Result<Self, InputError> {
        strict::read(source, problem)
    }

    /// Reads the first case, and goes on to others if the problem is one that `has_more`.
    pub(super) fn read_cases(
        mut reader: Reader<impl Read>,
        has_more: fn(Problem) -> bool,
    ) -> Result<Self, InputError> {
        let mut input = Self { problem: Problem::Boj14891, cases: Vec::new() };
        while (input.cases.is_empty() || has_more(input.problem))
            && let Some(opening) = reader.open_case()?
        {
            let mut moves = Vec::new();
            while let Some(batch) = reader.moves()? {
                moves.extend(batch.iter().map(|driven| driven.unpack()));
            }
            reader.close_case()?;
            input.problem = opening.problem;
            input.cases.push(Case::new(opening.gears, moves));
        }
        Ok(input)
    }

    /// The problem whose format this is.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The cases, of which there is at least one.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// What the judge expects a program to print, worked out by the plain rule.
    pub fn output(&self) -> String {
        self.output_by(|case| self.score(case))
    }

    /// In all its cases.
    #[cfg(feature = "check")]
    pub(crate) fn move_count(&self) -> usize {
        self.cases.iter().map(|case| case.moves.len()).sum()
    }

    /// How many turns it would take if every move turned every gear.
    #[cfg(feature = "check")]
    pub(crate) fn most_turns(&self) -> usize {
        self.cases.iter().map(|case| case.gears.len() * case.moves.len()).sum()
    }

    /// Whether a program can reach a limit on it by being wasteful, and not wrong.
    #[cfg(feature = "check")]
    pub(crate) fn is_heavy(&self) -> bool {
        self.most_turns() > 10_000
    }

    /// The right answer to one of its cases.
    pub(crate) fn score(&self, case: &Case) -> u64 {
        self.problem.score(&case.gears_after(case.moves.len()))
    }

    /// What a program prints if it gives each case this score.
    pub(crate) fn output_by(&self, score: impl Fn(&Case) -> u64) -> String {
        let line =
            |(number, case)| self.problem.answer_line(number, score(case)).to_string() + "\n";
        (1..).zip(&self.cases).map(line).collect()
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_case_count(f, self.problem, self.cases.len())?;
        self.cases.iter().try_for_each(|Case { gears, moves }| {
            let counts = (gears.len(), moves.len() as u64);
            write_case(f, self.problem, counts, gears.iter().copied(), moves.iter().copied())
        })
    }
}

pub(crate) fn write_case_count(
    f: &mut fmt::Formatter<'_>,
    problem: Problem,
    cases: usize,
) -> fmt::Result {
    if problem == Problem::Swea4013 { writeln!(f, "{cases}") } else { Ok(()) }
}

/// Writes a case from iterators, so that a generated one need not be held in memory.
pub(crate) fn write_case(
    f: &mut fmt::Formatter<'_>,
    problem: Problem,
    (gear_count, move_count): (usize, u64),
    mut gears: impl Iterator<Item = Gear>,
    mut moves: impl Iterator<Item = Move>,
) -> fmt::Result {
    if problem == Problem::Swea4013 {
        writeln!(f, "{move_count}")?;
        for gear in gears {
            for tooth in 0..8 {
                let separator = if tooth < 7 { ' ' } else { '\n' };
                write!(f, "{}{separator}", u8::from(gear.is_south(tooth)))?;
            }
        }
    } else {
        if problem == Problem::Boj15662 {
            writeln!(f, "{gear_count}")?;
        }
        gears.try_for_each(|gear| writeln!(f, "{gear}"))?;
        writeln!(f, "{move_count}")?;
    }
    moves.try_for_each(|driven| writeln!(f, "{driven}"))
}
