//! The gears of a case, in each judge's spelling.

use std::io::{self, Read};

use super::Reader;
use crate::model::{Gear, ParseGearError};
use crate::problem::token::Token;
use crate::problem::{Fault, InputError, Item, plain_lines};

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
            && self.gears_up_to(4, &mut gears).is_err()
            && (count.is_ok() || gears.len() == 3)
        {
            return Err(misspelt);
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
                // The number of moves has come early.
                Some(token) if token.is_digits() && token.text.len() <= 4 => {
                    return Err(token.error(too_few));
                }
                Some(token) => gears.push(parse_gear(&token, gears.len() + 1)?),
            }
        }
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
                bits = bits << 1 | u8::from(tooth.text == "1");
            }
            gears.push(Gear::from_bits(bits));
        }
        Ok(gears)
    }

    /// Where gears stand one to a line, a short line must not borrow a tooth from the next.
    fn refuse_ragged_rows(&mut self) -> Result<(), InputError> {
        let mut rows = [0; 4];
        let mut row = 0;
        for skip in 0..64 {
            let Some(token) = self.tokens.peek(skip)? else { break };
            rows[row] += 1;
            row += usize::from(token.closes_line);
            if row == rows.len() {
                break;
            }
        }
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
