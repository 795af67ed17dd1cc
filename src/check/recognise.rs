//! What a path or a text says about which puzzle it is for.

use unicode_normalization::UnicodeNormalization;

use super::source::may_read_input;
use crate::problem::Problem;

const TITLES: [&str; 3] = ["톱니바퀴", "특이한자석", "팔각의자"];
const SWEA: [&str; 4] = ["swea", "swexpert", "sw_expert", "모의sw"];
const BAEKJOON: [&str; 4] = ["백준", "baekjoon", "boj", "acmicpc"];
const WORDS_FOR_GEAR: [&str; 7] = ["gear", "wheel", "magnet", "cog", "topni", "톱니", "자석"];

/// How the problem was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Stated,
    /// From a title, or from a number in the text.
    Guess,
    /// Nothing said which it is.
    Default,
    /// The program answers this one's inputs, and not those of the guess.
    Trial,
}

impl Choice {
    pub fn is_tentative(self) -> bool {
        matches!(self, Self::Guess | Self::Default)
    }
}

/// Why a source in a folder is not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    IgnoredByGit,
    VirtualEnvironment,
    OtherProblem,
    NotGears,
    CouldDoHarm,
    LinkToOutside,
    /// A note whose path names the puzzle, so it is listed.
    NoProgram,
}

impl Reason {
    pub const fn id(self) -> &'static str {
        match self {
            Self::IgnoredByGit => "ignored-by-git",
            Self::VirtualEnvironment => "virtual-environment",
            Self::OtherProblem => "other-number",
            Self::NotGears => "not-this-puzzle",
            Self::CouldDoHarm => "could-do-harm",
            Self::LinkToOutside => "link-to-outside",
            Self::NoProgram => "no-program",
        }
    }
}

pub fn choose(stated: Option<Problem>, path: &Clues, text: &Clues) -> (Problem, Choice) {
    let guess = || {
        text.problem_by_number()
            .or_else(|| path.problem_by_title())
            .or_else(|| text.problem_by_title())
    };
    match stated.or_else(|| path.problem_by_number()) {
        Some(problem) => (problem, Choice::Stated),
        None => {
            guess().map_or((Problem::Boj14891, Choice::Default), |guess| (guess, Choice::Guess))
        }
    }
}

/// A text in lower case, with Korean in one Unicode form.
pub struct Clues(String);

impl Clues {
    pub fn of(text: &str) -> Self {
        Self(if text.is_ascii() {
            text.to_ascii_lowercase()
        } else {
            text.nfc().collect::<String>().to_lowercase()
        })
    }

    /// Baekjoon has a 4013 of its own, so that number counts only with SWEA's name.
    pub fn names_puzzle(&self) -> bool {
        let is_named = |problem: Problem| problem != Problem::Swea4013 || self.has_any(&SWEA);
        self.problems_by_number().any(is_named) || self.has_title(&TITLES)
    }

    /// The last that is named.
    fn problem_by_number(&self) -> Option<Problem> {
        self.problems_by_number().next_back()
    }

    /// 톱니바퀴 alone is used for all three.
    fn problem_by_title(&self) -> Option<Problem> {
        if self.has_title(&["톱니바퀴2", "톱니바퀴(2)"]) {
            Some(Problem::Boj15662)
        } else {
            (self.has_title(&["특이한자석"]) || self.has_any(&SWEA)).then_some(Problem::Swea4013)
        }
    }

    pub fn has_other_problems_number(&self, whole_path: &Self) -> bool {
        let is_on_baekjoon = whole_path.has_any(&BAEKJOON) && !whole_path.has_any(&SWEA);
        let is_other = |number: &str| number != Problem::Swea4013.number() || is_on_baekjoon;
        self.numbers().any(|number| (4..=5).contains(&number.len()) && is_other(number))
    }

    /// Teeth 2 and 6 touch, and there are 4 gears of 8 teeth.
    pub fn looks_like_gears(&self) -> bool {
        let has = |wanted: &str| self.numbers().any(|number| number == wanted);
        let has_numbers =
            has("2") && (has("6") || self.0.contains("-2")) || has("4") && (has("7") || has("8"));
        self.has_any(&WORDS_FOR_GEAR) || has_numbers
    }

    pub fn may_read_input(&self) -> bool {
        may_read_input(&self.0)
    }

    fn problems_by_number(&self) -> impl DoubleEndedIterator<Item = Problem> {
        self.numbers().filter_map(Problem::of_number)
    }

    fn numbers(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty())
    }

    fn has_any(&self, words: &[&str]) -> bool {
        let joined = self.0.replace(' ', "");
        words.iter().any(|word| joined.contains(word))
    }

    /// However its words are joined. Some tools save a space in a name as U+2005.
    fn has_title(&self, titles: &[&str]) -> bool {
        if self.0.is_ascii() {
            return false;
        }
        let joined =
            self.0.replace(|letter: char| letter.is_whitespace() || "_-".contains(letter), "");
        titles.iter().any(|title| {
            joined.match_indices(title).any(|(at, _)| {
                !title.ends_with('2') || !joined[at + title.len()..].starts_with(char::is_numeric)
            })
        })
    }
}
