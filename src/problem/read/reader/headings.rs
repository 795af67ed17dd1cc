//! The lines round a case that are not input: titles, rules, and things pasted by mistake.

use std::io::{self, Read};

use super::Reader;
use crate::problem::read::token::Token;
use crate::problem::{Fault, InputError};

/// Enough of a line to tell what it is.
const WORDS_LOOKED_AT: usize = 40;

const OPENINGS_OF_CODE: [&str; 12] = [
    "#include", "import ", "from ", "def ", "package ", "public ", "using ", "const ", "let ",
    "use ", "fn ", "int main",
];

impl<R: Read> Reader<R> {
    pub(super) fn skip_headings(&mut self) -> Result<(), InputError> {
        while self.sees_heading()? {
            let line = self.tokens.peek(0)?.map(|token| token.line);
            let text = self.line_ahead()?;
            self.skipped_count = if gives_four_as_a_count(&text) { line } else { None };
            if self.mistaken_paste.is_none() {
                self.mistaken_paste =
                    mistaken_paste(&text).map(|fault| InputError { fault, line, text });
            }
            while let Some(word) = self.tokens.take()? {
                if word.holds_gear() {
                    return Err(word.error(Fault::GearInHeading));
                } else if word.closes_line {
                    break;
                }
            }
        }
        Ok(())
    }

    fn sees_heading(&mut self) -> io::Result<bool> {
        if self.tokens.sees(0, Token::opens_heading)? {
            return Ok(true);
        }
        // As in `14891 톱니바퀴` or `1. Example`.
        let could_number_title = |first: &Token| {
            first.opens_line && !first.closes_line && !first.resembles_gear() && !first.holds_gear()
        };
        Ok(self.tokens.sees(0, could_number_title)? && self.tokens.sees(1, Token::is_word)?)
    }

    /// Teeth with commas between them start like a number, so they are no heading.
    pub(super) fn refuse_list(&mut self) -> Result<(), InputError> {
        let Some(first) = self.tokens.peek(0)?.filter(|first| first.text.contains(',')) else {
            return Ok(());
        };
        let (line, text) = (Some(first.line), self.line_ahead()?);
        if is_list(&text) {
            Err(InputError { fault: Fault::GearAsList, line, text })
        } else {
            Ok(())
        }
    }

    fn line_ahead(&mut self) -> io::Result<String> {
        let mut words = Vec::new();
        while words.len() < WORDS_LOOKED_AT
            && let Some(word) = self.tokens.peek(words.len())?
        {
            words.push(word.text.clone());
            if word.closes_line {
                break;
            }
        }
        Ok(words.join(" "))
    }
}

fn mistaken_paste(line: &str) -> Option<Fault> {
    if OPENINGS_OF_CODE.iter().any(|opening| line.starts_with(opening)) || line.contains("input(") {
        Some(Fault::SourceCode)
    } else {
        is_list(line).then_some(Fault::GearAsList)
    }
}

/// Whether at least a gear's teeth stand in it as items of a list.
fn is_list(line: &str) -> bool {
    let mut teeth = 0;
    for item in line.split(',') {
        let digits = item.trim_matches(|letter: char| !letter.is_ascii_digit());
        if digits.chars().all(|digit| digit == '0' || digit == '1') {
            teeth += digits.len();
        }
    }
    teeth >= 8 && line.contains([',', '['])
}

/// `T = 4`, `입력: 4` and `4개` do. `예제 입력 4` and `4번` only number an example.
fn gives_four_as_a_count(line: &str) -> bool {
    let Some((before, after)) = line.split_once('4') else { return false };
    let label = before.trim_end();
    let is_only_number = !label.contains(char::is_numeric) && !after.contains(char::is_numeric);
    let is_labelled = label.ends_with(['=', ':']) || ["T", "t", "N", "n"].contains(&label);
    let counts_things = after.starts_with('개') || label.is_empty() && after.starts_with(' ');
    is_only_number && (is_labelled || counts_things)
}
