//! A word of the input, and what it can be taken for.

use crate::model::{Direction, Gear};
use crate::problem::{Fault, InputError};

#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    pub line: u64,
    pub opens_line: bool,
    pub closes_line: bool,
    /// It was cut at the limit, and nothing is read beyond it.
    pub too_long: bool,
}

impl Token {
    pub fn error(&self, fault: Fault) -> InputError {
        InputError { fault, line: Some(self.line), text: self.text.clone() }
    }

    pub fn is_alone(&self) -> bool {
        self.opens_line && self.closes_line
    }

    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn number(&self) -> Option<u64> {
        if self.is_digits() { self.text.parse().ok() } else { None }
    }

    pub fn direction(&self) -> Option<Direction> {
        match self.text.as_str() {
            "1" | "+1" => Some(Direction::Clockwise),
            "-1" | "\u{2212}1" => Some(Direction::CounterClockwise),
            _ => None,
        }
    }

    pub fn is_tooth(&self) -> bool {
        matches!(self.text.as_str(), "0" | "1")
    }

    pub fn is_gear(&self) -> bool {
        self.text.parse::<Gear>().is_ok()
    }

    /// Whether it is a gear, give or take a slip of the finger or two.
    pub fn resembles_gear(&self) -> bool {
        let teeth = self.text.chars().filter(|tooth| matches!(tooth, '0' | '1')).count();
        match self.text.chars().count() {
            8 => teeth >= 6,
            length => teeth == length && (6..=10).contains(&length),
        }
    }

    /// Whether a gear, perhaps typed with look-alikes, stands anywhere in it.
    pub fn holds_gear(&self) -> bool {
        let letters: Vec<char> = self.text.chars().collect();
        letters.windows(letters.len().clamp(7, 8)).any(|window| {
            let count = |set: &str| window.iter().filter(|&&letter| set.contains(letter)).count();
            count("01０１") > 0 && count("01０１OoIl") >= 7
        })
    }

    pub fn starts_like_number(&self) -> bool {
        self.text.starts_with(|first| matches!(first, '0'..='9' | '+' | '-' | '\u{2212}'))
    }

    /// Whether it is text such as `예제`, `14891번` or `---`, and no number or gear, however misspelt.
    pub fn is_word(&self) -> bool {
        if !self.starts_like_number() {
            return true;
        }
        let letters = self.text.chars().filter(|letter| letter.is_alphabetic()).count();
        // One Latin letter among digits is a slip of the finger.
        let is_slip =
            letters == 1 && self.text.contains(|letter: char| letter.is_ascii_alphabetic());
        let is_text = letters > 0 || !self.text.contains(char::is_numeric);
        is_text && !is_slip && !self.holds_gear()
    }

    pub fn opens_heading(&self) -> bool {
        self.opens_line && self.is_word()
    }
}
