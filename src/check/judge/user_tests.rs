//! What the user adds to the suite.

use super::same_tokens;
use crate::problem::{Input, Problem};

#[derive(Default)]
pub struct Tests {
    pub users: Vec<UserTest>,
    /// How many random inputs, and their seed.
    pub extra: u64,
    pub seed: u64,
}

impl Tests {
    pub(super) fn for_problem(&self, problem: Problem) -> impl Iterator<Item = &UserTest> {
        self.users.iter().filter(move |test| test.suits(problem))
    }
}

/// One run's worth of an `.in` and `.out` pair.
pub struct UserTest {
    pub name: String,
    pub input: String,
    pub expected: String,
    pub remark: Option<Remark>,
    /// The input, if the judge could send it and the expected answer is the rule's.
    pub(super) valid_input: Option<Input>,
    problem: Option<Problem>,
}

/// What the user should know of a test before trusting its verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    /// It is run without its headings and pasted answers, and a Baekjoon case at a time.
    Tidied,
    BeyondJudgesLimits,
    DisagreesWithRule,
}

impl UserTest {
    /// A folder may mix problems, so a test is not run on a solution to another.
    pub fn suits(&self, problem: Problem) -> bool {
        self.problem.is_none_or(|of_test| of_test == problem)
    }

    /// A right program need only read the judge's layout, so that is what it is given.
    pub fn of_pair(name: &str, saved: String, expected: String) -> Vec<Self> {
        let test = |input, expected, remark, valid_input, problem| Self {
            name: name.into(),
            input,
            expected,
            remark,
            valid_input,
            problem,
        };
        let Ok(whole) = Input::read(saved.as_bytes(), None) else {
            return vec![test(saved, expected, Some(Remark::DisagreesWithRule), None, None)];
        };
        let problem = whole.problem();
        let mut runs = vec![(whole.clone(), expected.clone())];
        if !problem.numbers_its_cases() && whole.cases().len() > 1 {
            let mut answers = expected.split_whitespace();
            let answer = |_| answers.next().unwrap_or_default().to_owned() + "\n";
            let inputs = whole.cases().iter().map(|case| Input::of_sound(problem, [case.clone()]));
            runs = inputs.zip((0..).map(answer)).collect();
        }
        let one_run = |(input, expected): (Input, String)| {
            let exact = input.to_string();
            let remark = if !same_tokens(&input.output(), &expected) {
                Some(Remark::DisagreesWithRule)
            } else if Input::read_strict(exact.as_bytes(), Some(problem)).is_err() {
                Some(Remark::BeyondJudgesLimits)
            } else {
                (!same_tokens(&exact, &saved)).then_some(Remark::Tidied)
            };
            let valid_input = matches!(remark, None | Some(Remark::Tidied)).then_some(input);
            test(exact, expected, remark, valid_input, Some(problem))
        };
        runs.into_iter().map(one_run).collect()
    }
}
