//! The gears of a case, in each judge's spelling.

use std::io::{self, Read};

use super::Reader;
use crate::model::{Gear, ParseGearError};
use crate::problem::read::plain_lines;
use crate::problem::read::token::Token;
use crate::problem::{Fault, InputError, Item};

impl<R: Read> Reader<R> {
    /// The opening of a Baekjoon case.
    pub(super) fn train_and_move_count(
        &mut self,
        read_train: fn(&mut Self) -> Result<Vec<Gear>, InputError>,
    ) -> Result<(Vec<Gear>, u64), InputError> {
        let gears = read_train(self)?;
        // One gear too many reads as ten million moves. Only a proper move clears the doubt.
        if let Some(token) = self.tokens.peek(0)?.filter(|token| token.is_gear()) {
            let surplus =
                token.error(Fault::TooMany { item: Item::Gears, declared: gears.len() as u64 });
            if token.text.starts_with('0') {
                return Err(surplus);
            }
            self.list.suspect = Some(surplus);
        }
        Ok((gears, self.count(Item::Moves)?))
    }

    pub(super) fn four_gears(&mut self) -> Result<Vec<Gear>, InputError> {
        let mut gears = Vec::new();
        self.gears_up_to(4, &mut gears)?;
        Ok(gears)
    }

    pub(super) fn counted_gears(&mut self) -> Result<Vec<Gear>, InputError> {
        let token = self.tokens.take()?.ok_or(Fault::NotACount(Item::Gears))?;
        let count = self.count_in(&token, Item::Gears);
        let mut gears = Vec::new();
        // A boj-14891 input whose first gear is misspelt also starts with a "count" and a gear.
        // It has only three more gears, where a train of that length would go on.
        if self.guessed
            && token.resembles_gear()
            && let Err(misspelt) = parse_gear(&token, 1)
            && let Err(later) = self.gears_up_to(4, &mut gears)
        {
            let has_ended = count.is_err() || matches!(later.fault, Fault::TooFew { .. });
            return Err(if gears.len() == 3 && has_ended {
                misspelt
            } else {
                count.err().unwrap_or(later)
            });
        }
        let count = count?;
        self.gears_up_to(count, &mut gears)?;
        Ok(gears)
    }

    fn gears_up_to(&mut self, declared: u64, gears: &mut Vec<Gear>) -> Result<(), InputError> {
        let wanted = declared as usize;
        loop {
            self.tokens.take_lines(|text| plain_lines::gears(text, wanted, gears));
            if gears.len() >= wanted {
                return Ok(());
            }
            let too_few = Fault::TooFew { item: Item::Gears, declared, found: gears.len() as u64 };
            match self.tokens.take()? {
                None => return Err(too_few.into()),
                Some(token) if token.is_tooth() && self.is_row_under_way(&token)? => {
                    gears.push(self.rest_of_row(token, gears.len() + 1)?);
                }
                // The number of moves has come early.
                Some(token) if token.is_digits() && token.text.len() <= 4 => {
                    return Err(token.error(too_few));
                }
                Some(token) => gears.push(parse_gear(&token, gears.len() + 1)?),
            }
        }
    }

    /// Whether the token just taken opens a line of about eight.
    fn is_row_under_way(&mut self, first: &Token) -> io::Result<bool> {
        let [rest] = self.line_lengths(0)?;
        Ok(first.opens_line && !first.closes_line && (4..12).contains(&rest))
    }

    /// A Baekjoon gear with spaces between its teeth.
    fn rest_of_row(&mut self, mut row: Token, number: usize) -> Result<Gear, InputError> {
        while !row.closes_line
            && let Some(tooth) = self.tokens.take()?
        {
            row.text += &tooth.text;
            row.closes_line = tooth.closes_line;
        }
        parse_gear(&row, number)
    }

    /// How many tokens stand on each line, after the next `skip` tokens. Long lines are cut short.
    pub(super) fn line_lengths<const LINES: usize>(
        &mut self,
        skip: usize,
    ) -> io::Result<[usize; LINES]> {
        let mut lengths = [0; LINES];
        let mut line = 0;
        for skip in skip..skip + 16 * LINES {
            let Some(token) = self.tokens.peek(skip)? else { break };
            lengths[line] += 1;
            line += usize::from(token.closes_line);
            if line == LINES {
                break;
            }
        }
        Ok(lengths)
    }

    /// Four gears whose teeth are tokens of their own.
    pub(super) fn spaced_gears(&mut self) -> Result<Vec<Gear>, InputError> {
        self.refuse_ragged_rows()?;
        let mut gears = Vec::new();
        for found in 0..4 {
            let mut bits = 0;
            for _ in 0..8 {
                let too_few = Fault::TooFew { item: Item::Gears, declared: 4, found };
                let tooth = self.tokens.take()?.ok_or(too_few)?;
                if !tooth.is_tooth() {
                    let (number, cause) = (gears.len() + 1, ParseGearError::Tooth);
                    return Err(tooth.error(Fault::Gear { number, cause }));
                }
                bits = (bits << 1) | u8::from(tooth.text == "1");
            }
            gears.push(Gear::from_bits(bits));
        }
        Ok(gears)
    }

    /// Where gears stand one to a line, a short line must not borrow a tooth from the next.
    fn refuse_ragged_rows(&mut self) -> Result<(), InputError> {
        let rows: [usize; 4] = self.line_lengths(0)?;
        if rows.iter().filter(|&&teeth| teeth == 8).count() < 2 {
            return Ok(());
        }
        let Some(ragged) = rows.iter().position(|teeth| (1..16).contains(teeth) && *teeth != 8)
        else {
            return Ok(());
        };
        let fault = Fault::Gear { number: ragged + 1, cause: ParseGearError::Length(rows[ragged]) };
        Err(self.error_across(rows[..ragged].iter().sum(), rows[ragged], fault)?)
    }

    /// Blames `count` tokens, after the next `skip`.
    pub(super) fn error_across(
        &mut self,
        skip: usize,
        count: usize,
        fault: Fault,
    ) -> io::Result<InputError> {
        let line = self.tokens.peek(skip)?.map(|token| token.line);
        let mut words = Vec::new();
        for skip in skip..skip + count {
            words.extend(self.tokens.peek(skip)?.map(|token| token.text.clone()));
        }
        Ok(InputError { fault, line, text: words.join(" ") })
    }

    /// Whether a line of eight teeth, and nothing else, stands after the next `skip` tokens.
    pub(super) fn sees_row_of_teeth(&mut self, skip: usize) -> io::Result<bool> {
        Ok(self.tokens.sees(skip, |first| first.opens_line)?
            && self.sees_spaced_gear(skip)?
            && self.line_lengths(skip)? == [8])
    }

    /// Whether eight teeth stand after the next `skip` tokens.
    pub(super) fn sees_spaced_gear(&mut self, skip: usize) -> io::Result<bool> {
        for skip in skip..skip + 8 {
            if !self.tokens.sees(skip, Token::is_tooth)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn parse_gear(token: &Token, number: usize) -> Result<Gear, InputError> {
    token.text.parse().map_err(|cause| token.error(Fault::Gear { number, cause }))
}
