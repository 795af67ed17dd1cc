//! What happened in a case, worked out once by the plain rule.

use std::ops::Range;

use crate::model::{Direction, Gear, Move, Train};
use crate::problem::{Case, Problem};

pub struct Trace {
    pub problem: Problem,
    /// The case's number in its input, from 1.
    pub number: u64,
    /// How many of the case's moves come before the first that is traced, and after the last.
    pub moves_left_out: [u64; 2],
    moves: Vec<(Move, Range<usize>)>,
    /// The gears at the start and after each move.
    states: Vec<Vec<Gear>>,
}

/// One move of a [`Trace`].
pub struct Step<'a> {
    /// In its case, from 1.
    pub number: u64,
    pub driven: Move,
    pub turned: Range<usize>,
    pub before: &'a [Gear],
    pub after: &'a [Gear],
}

/// What a contact did in a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Passes,
    Stops,
    Unreached,
}

impl Trace {
    pub fn new(problem: Problem, number: u64, case: &Case) -> Self {
        let mut train = Train::new(case.gears.as_slice());
        let mut trace = Self {
            problem,
            number,
            moves_left_out: [0; 2],
            moves: Vec::new(),
            states: vec![case.gears.clone()],
        };
        for &driven in &case.moves {
            let turned = train.apply(driven).expect("a sound case drives only its own gears");
            trace.moves.push((driven, turned));
            trace.states.push(train.gears().into());
        }
        trace
    }

    pub fn start(&self) -> &[Gear] {
        &self.states[0]
    }

    pub fn end(&self) -> &[Gear] {
        &self.states[self.moves.len()]
    }

    pub fn score(&self) -> u64 {
        self.problem.score(self.end())
    }

    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> {
        self.moves.iter().enumerate().map(|(done, (driven, turned))| Step {
            number: self.moves_left_out[0] + done as u64 + 1,
            driven: *driven,
            turned: turned.clone(),
            before: &self.states[done],
            after: &self.states[done + 1],
        })
    }
}

impl Step<'_> {
    pub fn turn(&self, index: usize) -> Option<Direction> {
        self.turned.contains(&index).then(|| self.driven.direction_at(index))
    }

    /// The contact between gears `left` and `left + 1`.
    pub fn contact(&self, left: usize) -> Contact {
        match (self.turned.contains(&left), self.turned.contains(&(left + 1))) {
            (true, true) => Contact::Passes,
            (false, false) => Contact::Unreached,
            _ => Contact::Stops,
        }
    }
}

/// A turn as the JSON and the page write it: 1, -1, or 0 for none.
pub fn sign(turn: Option<Direction>) -> i8 {
    turn.map_or(0, Direction::sign)
}
