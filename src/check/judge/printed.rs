//! An output taken apart: the numbers that could be each case's answer, and what stands round them.

use crate::problem::Input;

/// No right answer is longer.
const LONGEST_ANSWER: usize = 4;

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "an output can have any mix of these")]
pub struct Printed {
    /// For each case. `None` where no number can be its answer.
    pub cases: Vec<Option<Numbers>>,
    /// There is more than one number for each case, and its label.
    pub has_extra_text: bool,
    /// A `#case` is missing, misspelt or miscounted.
    pub has_wrong_labels: bool,
    pub is_run_together: bool,
    /// It answers cases that the input does not have.
    pub has_surplus_cases: bool,
    /// Beyond a label and one number for each case.
    pub has_several_numbers: bool,
    /// How many lines hold a short number and nothing else.
    pub bare_numbers: usize,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Numbers {
    pub first: String,
    pub last: String,
    /// The last that has a line to itself.
    pub last_alone: Option<String>,
}

impl Printed {
    pub fn of(stdout: &str, input: &Input) -> Self {
        let count = input.cases().len();
        let labelled = labelled_parts(stdout);
        let printed = if !input.problem().numbers_its_cases() {
            let cases = vec![Numbers::of(stdout)];
            Self { cases, has_extra_text: !is_number(stdout.trim()), ..Self::default() }
        } else if labelled.is_empty() {
            Self::of_unlabelled(stdout, count)
        } else {
            Self::of_labelled(stdout, &labelled, count)
        };
        let per_case = 1 + usize::from(input.problem().numbers_its_cases());
        Self {
            has_several_numbers: numbers_in(stdout).count() > per_case * count
                && !printed.has_surplus_cases,
            bare_numbers: stdout.lines().filter(|line| is_answer_alone(line)).count(),
            ..printed
        }
    }

    fn of_labelled(stdout: &str, parts: &[Part], count: usize) -> Self {
        let mut printed =
            Self { has_extra_text: !stdout[..parts[0].start].trim().is_empty(), ..Self::default() };
        let offset = usize::from(!parts[0].label.starts_with('0'));
        for place in 0..count {
            let label = (place + offset).to_string();
            let by_label = parts.iter().rfind(|part| part.label == label && has_number(part.text));
            let in_order = if parts.len() == count { parts.get(place) } else { None };
            let Some(part) = in_order.or(by_label).or(parts.get(place)) else {
                printed.cases.push(None);
                continue;
            };
            let line = part.text.lines().next().unwrap_or_default();
            // In `#15`, case 1's answer is 5.
            let glued = if has_number(line) {
                None
            } else {
                part.label.strip_prefix(&label).and_then(Numbers::of)
            };
            let is_spelt_rightly = stdout[part.start..].starts_with(&format!("#{}", place + 1))
                && part.label == label
                && part.text.starts_with(char::is_whitespace);
            printed.has_wrong_labels |= !is_spelt_rightly;
            printed.has_extra_text |= is_spelt_rightly && !is_number(part.text.trim())
                || part.text.split_whitespace().count() > 2;
            printed.is_run_together |=
                place > 0 && !stdout[..part.start].ends_with(char::is_whitespace);
            printed
                .cases
                .push(glued.or_else(|| Numbers::of(line)).or_else(|| Numbers::of(part.text)));
        }
        let next_label = (count + offset).to_string();
        printed.has_surplus_cases = parts.get(count).is_some_and(|part| part.label == next_label);
        printed.has_extra_text |= parts.len() > count && !printed.has_surplus_cases;
        printed
    }

    fn of_unlabelled(stdout: &str, count: usize) -> Self {
        let words: Vec<&str> = stdout.split_whitespace().collect();
        let lines: Vec<&str> = stdout.lines().filter(|line| has_number(line)).collect();
        let alone: Vec<&str> = lines.iter().copied().filter(|line| is_answer_alone(line)).collect();
        let whole = vec![stdout];
        let answers =
            [&whole, &lines, &alone, &words].into_iter().find(|parts| parts.len() == count);
        Self {
            cases: (0..count).map(|place| Numbers::of(answers?[place])).collect(),
            has_extra_text: words.len() > 2 * count,
            has_wrong_labels: !lines.is_empty(),
            is_run_together: count > 1 && words.len() == 1,
            ..Self::default()
        }
    }
}

impl Numbers {
    fn of(text: &str) -> Option<Self> {
        Some(Self {
            first: numbers_in(text).next()?.into(),
            last: numbers_in(text).next_back()?.into(),
            last_alone: text
                .lines()
                .rfind(|line| is_answer_alone(line))
                .map(|line| line.trim().into()),
        })
    }
}

/// What follows a `#` and a number, up to the next.
struct Part<'a> {
    start: usize,
    label: &'a str,
    text: &'a str,
}

fn labelled_parts(stdout: &str) -> Vec<Part<'_>> {
    let (mut parts, mut end) = (Vec::new(), stdout.len());
    for (start, _) in stdout.rmatch_indices('#') {
        let rest = stdout[start + 1..end].trim_start_matches(' ');
        let text = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        if text.len() < rest.len() {
            parts.push(Part { start, label: &rest[..rest.len() - text.len()], text });
            end = start;
        }
    }
    parts.reverse();
    parts
}

/// Eight digits that start with 0 are a gear, and no number.
pub fn numbers_in(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, '-' | '.'));
    // Dashes and dots that are not part of a number are rules and ends of sentences.
    let trimmed = words.map(|word| match word.trim_end_matches(['-', '.']) {
        word if word.starts_with("--") || word.starts_with('.') => {
            word.trim_start_matches(['-', '.'])
        }
        word => word,
    });
    let is_gear = |word: &str| word.len() == 8 && word.starts_with('0') && !word.contains('.');
    trimmed.filter(move |word| !word.is_empty() && !is_gear(word))
}

/// `13.0` and `013` are 13.
pub fn is_same_number(printed: &str, score: u64) -> bool {
    let (whole, fraction) = printed.split_once('.').unwrap_or((printed, ""));
    whole.parse() == Ok(score) && fraction.bytes().all(|digit| digit == b'0')
}

fn has_number(text: &str) -> bool {
    numbers_in(text).next().is_some()
}

fn is_number(text: &str) -> bool {
    numbers_in(text).next() == Some(text)
}

fn is_answer_alone(line: &str) -> bool {
    line.trim().len() <= LONGEST_ANSWER && is_number(line.trim())
}
