//! How an output is read: as the judge reads it, or with what is not the puzzle set aside.

use super::{Trial, Verdict, is_same_number};
use crate::check::host::End;
use crate::problem::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerReader {
    Exact,
    Lenient {
        pick: Pick,
        /// Whether a crash or a flood after the answer is overlooked.
        overlooks_ending: bool,
    },
}

/// Which of the numbers that a case prints is its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Last,
    LastAlone,
    First,
}

impl Pick {
    /// Likeliest first.
    pub const ALL: [Self; 3] = [Self::Last, Self::LastAlone, Self::First];
}

impl AnswerReader {
    pub fn verdict(self, trial: &Trial) -> Verdict {
        if self == Self::Exact || trial.verdict == Verdict::Accepted || !self.accepts_ending(trial)
        {
            trial.verdict
        } else if self.shows(trial, |case| trial.input.score(case)) {
            Verdict::Accepted
        } else if trial.run.end == End::Finished || self.finds_answers(trial) {
            Verdict::WrongAnswer
        } else {
            trial.verdict
        }
    }

    pub fn fails(self, trial: &Trial) -> bool {
        self.verdict(trial) != Verdict::Accepted
    }

    /// Whether the run gave each case an answer, right or wrong.
    pub fn finds_answers(self, trial: &Trial) -> bool {
        self.accepts_ending(trial) && self.numbers(trial).all(|number| number.is_some())
    }

    /// Whether the run gave each case this score.
    pub fn shows(self, trial: &Trial, score: impl Fn(&Case) -> u64) -> bool {
        let scores: Vec<u64> = trial.input.cases().iter().map(score).collect();
        let is_score = |(number, &score): (Option<&str>, &u64)| {
            number.is_some_and(|number| is_same_number(number, score))
        };
        // Answers with neither labels nor spaces between them cannot be told apart.
        let is_one_word = trial.printed.is_run_together
            && trial.run.stdout.trim() == scores.iter().map(u64::to_string).collect::<String>();
        self.accepts_ending(trial)
            && (is_one_word || self.numbers(trial).zip(&scores).all(is_score))
    }

    /// For each case, the number that holds its answer, as it was printed.
    pub fn numbers(self, trial: &Trial) -> impl Iterator<Item = Option<&str>> {
        trial.printed.cases.iter().map(move |numbers| {
            let numbers = numbers.as_ref()?;
            match self.pick() {
                Pick::First => Some(numbers.first.as_str()),
                Pick::LastAlone => numbers.last_alone.as_deref(),
                Pick::Last => Some(numbers.last.as_str()),
            }
        })
    }

    const fn pick(self) -> Pick {
        match self {
            Self::Exact => Pick::Last,
            Self::Lenient { pick, .. } => pick,
        }
    }

    fn accepts_ending(self, trial: &Trial) -> bool {
        match trial.run.end {
            End::Finished => true,
            End::Failed(_) | End::Flooded => {
                matches!(self, Self::Lenient { overlooks_ending: true, .. })
            }
            End::OutOfTime | End::Stalled | End::OutOfMemory | End::WroteTooMuch => false,
        }
    }
}
