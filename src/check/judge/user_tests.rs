//! The user's own `.in` and `.out` pairs.

use std::path::Path;
use std::{fs, io};

use super::same_tokens;
use crate::check::error::{CheckError, Result};
use crate::check::program::read_text;
use crate::problem::{Input, Problem};

/// One run's worth of a pair.
pub struct UserTest {
    pub name: String,
    pub input: String,
    pub expected: String,
    pub remark: Option<Remark>,
    /// The input, if the judge could send it and the expected answer is the rule's.
    pub(super) sound: Option<Input>,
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
    /// Every pair in a folder, by name.
    pub fn load_all(folder: &Path) -> Result<Vec<Self>> {
        let list =
            || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
        let mut paths =
            list().map_err(|cause| CheckError::CannotRead { path: folder.into(), cause })?;
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        });
        paths.sort();
        let mut tests = Vec::new();
        for path in paths {
            let is_in_capitals = path.extension().is_some_and(|extension| extension == "IN");
            let answers = path.with_extension(if is_in_capitals { "OUT" } else { "out" });
            let (input, expected) = (read_text(&path)?.text(), read_text(&answers)?.text());
            tests.extend(Self::of_pair(&path.display().to_string(), input, expected));
        }
        if tests.is_empty() { Err(CheckError::NoTests(folder.into())) } else { Ok(tests) }
    }

    /// A folder may mix problems, so a test is not run on a solution to another.
    pub fn suits(&self, problem: Problem) -> bool {
        self.problem.is_none_or(|own| own == problem)
    }

    /// A right program need only read the judge's layout, so that is what it is given.
    fn of_pair(name: &str, text: String, expected: String) -> Vec<Self> {
        let Ok(whole) = Input::read(text.as_bytes(), None) else {
            let remark = Some(Remark::DisagreesWithRule);
            return vec![Self {
                name: name.into(),
                input: text,
                expected,
                remark,
                sound: None,
                problem: None,
            }];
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
                (!same_tokens(&exact, &text)).then_some(Remark::Tidied)
            };
            let sound = matches!(remark, None | Some(Remark::Tidied)).then_some(input);
            Self {
                name: name.into(),
                input: exact,
                expected,
                remark,
                sound,
                problem: Some(problem),
            }
        };
        runs.into_iter().map(one_run).collect()
    }
}
