//! The moves of a case, a batch at a time, and the ways their number can be wrong.

use std::io::{self, Read};

use super::Reader;
use crate::engine::PackedMove;
use crate::model::Direction;
use crate::problem::read::plain_lines;
use crate::problem::read::token::Token;
use crate::problem::{Fault, InputError, Item, Problem};

/// Small enough to stay in the first-level cache between the reader and the engine.
const BATCH: u64 = 1024;

#[derive(Default)]
pub struct MoveList {
    gears: usize,
    declared: u64,
    found: u64,
    batch: Vec<PackedMove>,
    /// Tokens may be laid out in any way, so an odd line is no fault. But if the moves then fail
    /// before one stands whole on a line, the odd line was the cause.
    pub suspect: Option<InputError>,
}

impl MoveList {
    pub fn restart(&mut self, gears: usize, declared: u64) {
        (self.gears, self.declared, self.found) = (gears, declared, 0);
    }

    fn too_few(&self) -> Fault {
        Fault::TooFew { item: Item::Moves, declared: self.declared, found: self.found }
    }
}

impl<R: Read> Reader<R> {
    /// The open case's next moves, or `None` once it has had as many as it declared.
    pub fn moves(&mut self) -> Result<Option<&[PackedMove]>, InputError> {
        let list = &mut self.list;
        if list.found == list.declared {
            list.suspect = None;
            return Ok(None);
        }
        list.batch.resize((list.declared - list.found).min(BATCH) as usize, PackedMove::default());
        let mut count =
            self.tokens.take_lines(|text| plain_lines::moves(text, list.gears, &mut list.batch));
        if count > 0 {
            list.suspect = None;
        } else {
            self.list.batch[0] =
                self.one_move().map_err(|error| self.list.suspect.take().unwrap_or(error))?;
            count = 1;
        }
        self.list.found += count as u64;
        Ok(Some(&self.list.batch[..count]))
    }

    fn one_move(&mut self) -> Result<PackedMove, InputError> {
        let gear = self.tokens.take()?.ok_or_else(|| self.list.too_few())?;
        if self.is_beyond_moves(&gear)? {
            return Err(gear.error(self.list.too_few()));
        }
        let gears = self.list.gears;
        let number = gear.number().filter(|number| (1..=gears as u64).contains(number));
        let number = number.ok_or_else(|| gear.error(Fault::GearNumber(gears)))?;
        let way = self.tokens.take()?.ok_or_else(|| gear.error(Fault::HalfMove))?;
        if !gear.closes_line {
            self.list.suspect = None;
        } else if !way.closes_line {
            self.list.suspect.get_or_insert_with(|| gear.error(Fault::HalfMove));
        }
        let direction = way.direction().ok_or_else(|| way.error(Fault::Direction))?;
        Ok(PackedMove::new(number as usize - 1, direction == Direction::CounterClockwise))
    }

    /// Whether the token just taken for a move is rather a heading, an answer or the next case.
    fn is_beyond_moves(&mut self, token: &Token) -> io::Result<bool> {
        if token.is_gear() || token.opens_heading() && token.text.chars().count() > 1 {
            return Ok(true);
        }
        if !token.is_alone() {
            return Ok(false);
        }
        if self.problem == Some(Problem::Swea4013) {
            let row = self.sees_spaced_gear(0)? && self.tokens.sees(7, |last| last.closes_line)?;
            return Ok(row && !self.tokens.sees(0, |first| first.closes_line)?);
        }
        let ends_case = |next: &Token| next.opens_heading() || next.is_gear();
        Ok(self.tokens.peek(0)?.is_none_or(ends_case))
    }

    pub(super) fn refuse_surplus_move(&mut self) -> Result<(), InputError> {
        let could_be_gear_number = |token: &&Token| token.is_digits() && !token.is_gear();
        let Some(first) = self.tokens.peek(0)?.filter(could_be_gear_number).cloned() else {
            return Ok(());
        };
        let Some(second) = self.tokens.peek(1)?.cloned() else { return Ok(()) };
        let is_pair = if first.closes_line {
            second.closes_line && second.direction().is_some()
        } else {
            second.starts_like_number() && !second.resembles_gear()
        };
        let opens_case = match self.problem {
            // An answer, and then a train of one gear.
            Some(Problem::Boj15662) if first.is_alone() => self.sees_train(2)?,
            // The number of moves, and then the first tooth.
            Some(Problem::Swea4013) => {
                let fills_line = first.opens_line && !first.closes_line && second.closes_line;
                let case_is_due = self.cases_opened < self.cases_declared;
                !fills_line
                    && (case_is_due && second.direction() != Some(Direction::CounterClockwise)
                        || self.sees_spaced_gear(1)?)
            }
            Some(Problem::Boj14891) => self.sees_row_of_teeth(0)?,
            _ => false,
        };
        if is_pair && !opens_case {
            let fault = Fault::TooMany { item: Item::Moves, declared: self.list.declared };
            return Err(self.error_across(0, 2, fault)?);
        }
        Ok(())
    }
}
