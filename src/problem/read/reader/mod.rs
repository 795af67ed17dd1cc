//! Tokens to cases, without holding the moves.
//!
//! A case is read in three steps: [`Reader::open_case`], [`Reader::moves`] until it gives none,
//! and [`Reader::close_case`]. This file goes from case to case, `headings` skips what stands
//! between them, and `gears` and `moves` read what is inside one.

mod gears;
mod headings;
mod moves;

use std::io::{self, Read};
use std::ops::RangeInclusive;

use super::lexer::Lexer;
use super::token::Token;
use crate::model::Gear;
use crate::problem::{Fault, InputError, Item, LONGEST_TRAIN, Problem};
use moves::MoveList;

/// A case as far as its first move.
pub struct Opening {
    pub problem: Problem,
    /// From 1.
    pub number: u64,
    pub gears: Vec<Gear>,
    /// As declared, and so not to be trusted.
    pub moves: u64,
    /// The line of a heading such as `T = 4`, without which the case would be boj-15662's.
    pub skipped_count: Option<u64>,
}

pub struct Reader<R> {
    tokens: Lexer<R>,
    problem: Option<Problem>,
    /// Whether the problem was told from the input's shape, and so may have been mistaken.
    guessed: bool,
    judges_limits: bool,
    cases_opened: u64,
    /// The count that a SWEA input starts with.
    cases_declared: u64,
    list: MoveList,
    /// A fault beyond a whole case, which waits until that case has had its answer.
    postponed: Option<InputError>,
    /// The line of the last heading, if it reads like a count of four gears.
    skipped_count: Option<u64>,
    /// A heading that is really code or a list. It is to blame if no case can be opened.
    mistaken_paste: Option<InputError>,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, problem: Option<Problem>) -> Self {
        Self {
            tokens: Lexer::new(source),
            problem,
            guessed: problem.is_none(),
            judges_limits: false,
            cases_opened: 0,
            cases_declared: 0,
            list: MoveList::default(),
            postponed: None,
            skipped_count: None,
            mistaken_paste: None,
        }
    }

    pub fn with_judges_limits(self) -> Self {
        Self { judges_limits: true, ..self }
    }

    /// Reads up to the next case's moves. The first call gives a case or an error.
    pub fn open_case(&mut self) -> Result<Option<Opening>, InputError> {
        let opening = self.read_opening();
        let cause = self.mistaken_paste.take();
        opening.map_err(|error| cause.unwrap_or(error))
    }

    fn read_opening(&mut self) -> Result<Option<Opening>, InputError> {
        if let Some(error) = self.postponed.take() {
            return Err(error);
        }
        let problem = match self.problem {
            Some(problem) if self.cases_opened > 0 => problem,
            _ => self.open_input()?,
        };
        if self.cases_opened > 0 && !self.has_another_case(problem)? {
            return Ok(None);
        }
        let (gears, moves) = match problem {
            Problem::Boj14891 => self.train_and_move_count(Self::four_gears)?,
            Problem::Boj15662 => self.train_and_move_count(Self::counted_gears)?,
            Problem::Swea4013 => {
                let moves = self.count(Item::Moves)?;
                (self.spaced_gears()?, moves)
            }
        };
        self.list.restart(gears.len(), moves);
        self.cases_opened += 1;
        let is_in_doubt = self.guessed && problem == Problem::Boj14891;
        let skipped_count = self.skipped_count.take();
        let skipped_count = if is_in_doubt { skipped_count } else { None };
        Ok(Some(Opening { problem, number: self.cases_opened, gears, moves, skipped_count }))
    }

    /// Makes sure that no surplus move follows the case, and returns its pasted answer, if any.
    pub fn close_case(&mut self) -> Result<Option<u64>, InputError> {
        match self.read_between_cases() {
            Err(error) if matches!(error.fault, Fault::GearInHeading | Fault::TokenTooLong) => {
                self.postponed = Some(error);
                Ok(None)
            }
            outcome => outcome,
        }
    }

    fn open_input(&mut self) -> Result<Problem, InputError> {
        self.skip_headings()?;
        if self.tokens.peek(0)?.is_none() {
            return Err(Fault::Empty.into());
        }
        self.refuse_list()?;
        let problem = self.problem.map_or_else(|| self.detect(), Ok)?;
        self.problem = Some(problem);
        if problem == Problem::Swea4013 {
            if self.sees_lone_swea_case()? {
                return Err(self.error_at_next(Fault::CaseCountMissing));
            }
            self.cases_declared = self.count(Item::Cases)?;
            self.skip_headings()?;
            self.has_another_case(problem)?;
        }
        Ok(problem)
    }

    /// A gear first is boj-14891, a count and a gear boj-15662, and two counts swea-4013.
    fn detect(&mut self) -> io::Result<Problem> {
        let is_gear = |token: &Token| {
            let countless = !token.is_digits() || token.text.starts_with('0');
            token.is_gear() || countless && token.resembles_gear()
        };
        if self.tokens.sees(0, is_gear)? {
            return Ok(Problem::Boj14891);
        }
        if let [6..=9, 8, 8, _] | [8, 8, _, 8] | [8, _, 8, 8] = self.line_lengths(0)? {
            return Ok(Problem::Boj14891);
        } else if self.sees_row_of_teeth(1)? && !self.sees_lone_swea_case()? {
            return Ok(Problem::Boj15662);
        }
        let mut second = 1;
        if self.tokens.sees(second, Token::opens_heading)? {
            let is_words =
                |token: &Token| !token.holds_gear() && (!token.opens_line || token.opens_heading());
            while second < 64 && self.tokens.sees(second, is_words)? {
                second += 1;
            }
        }
        let is_count =
            self.tokens.sees(second, |next| !next.resembles_gear() && !next.holds_gear())?;
        // A million moves can look like a gear, but what follows a gear is never eight teeth.
        Ok(if is_count || self.sees_spaced_gear(second + 1)? {
            Problem::Swea4013
        } else {
            Problem::Boj15662
        })
    }

    /// One count, four rows of teeth, and then at once a move.
    fn sees_lone_swea_case(&mut self) -> io::Result<bool> {
        Ok(self.line_lengths(0)? == [1, 8, 8, 8, 8, 2])
    }

    fn has_another_case(&mut self, problem: Problem) -> Result<bool, InputError> {
        if problem == Problem::Boj14891 && self.sees_row_of_teeth(0)? {
            return Ok(true);
        }
        let (declared, found) = (self.cases_declared, self.cases_opened);
        let fault = match (problem, self.tokens.peek(0)?) {
            (Problem::Swea4013, None) if found < declared => {
                Fault::TooFew { item: Item::Cases, declared, found }
            }
            (_, None) => return Ok(false),
            (Problem::Swea4013, Some(_)) if found == declared => {
                Fault::TooMany { item: Item::Cases, declared }
            }
            (Problem::Boj14891, Some(next)) if !next.resembles_gear() => Fault::Stray,
            _ => return Ok(true),
        };
        Err(self.error_at_next(fault))
    }

    fn read_between_cases(&mut self) -> Result<Option<u64>, InputError> {
        let mut answer = None;
        loop {
            self.skip_headings()?;
            self.refuse_surplus_move()?;
            if answer.is_some() || !self.sees_answer()? {
                return Ok(answer);
            }
            answer = self.tokens.take()?.and_then(|token| token.number());
        }
    }

    fn sees_answer(&mut self) -> io::Result<bool> {
        let lone_number = self.tokens.sees(0, |next| next.is_alone() && next.number().is_some())?;
        Ok(lone_number
            && match self.problem {
                Some(Problem::Boj14891) => !self.tokens.sees(0, Token::resembles_gear)?,
                Some(Problem::Boj15662) => !self.sees_train(0)? && !self.sees_train(1)?,
                _ => false,
            })
    }

    /// Whether this token of a boj-15662 input is a gear, however misspelt, and no count.
    fn sees_train(&mut self, skip: usize) -> io::Result<bool> {
        if self.sees_row_of_teeth(skip)? {
            return Ok(true);
        }
        self.tokens.sees(skip, |token| {
            let could_count = token.number().is_some_and(|count| count <= LONGEST_TRAIN);
            token.resembles_gear() && (!could_count || token.text.starts_with('0'))
        })
    }

    fn count(&mut self, item: Item) -> Result<u64, InputError> {
        let token = self.tokens.take()?.ok_or(Fault::NotACount(item))?;
        self.count_in(&token, item)
    }

    fn count_in(&self, token: &Token, item: Item) -> Result<u64, InputError> {
        if !token.is_digits() {
            return Err(token.error(Fault::NotACount(item)));
        }
        let limit = self.limit(item);
        let (min, max) = (*limit.start(), *limit.end());
        let count = token.number().filter(|count| limit.contains(count));
        count.ok_or_else(|| token.error(Fault::CountOutOfRange { item, min, max }))
    }

    fn limit(&self, item: Item) -> RangeInclusive<u64> {
        match (self.problem, item) {
            (Some(problem), _) if self.judges_limits => problem.judge_limit(item),
            (_, Item::Cases) => 1..=u64::MAX,
            (_, Item::Gears) => 1..=LONGEST_TRAIN,
            (_, Item::Moves) => 0..=u64::MAX,
        }
    }

    /// Blames the next token, or the end of the input.
    fn error_at_next(&mut self, fault: Fault) -> InputError {
        match self.tokens.take() {
            Ok(Some(token)) => token.error(fault),
            Ok(None) => fault.into(),
            Err(error) => error,
        }
    }
}
