//! What there is to say about one solution. The terminal and the page each lay it out.

use super::causes::{Told, listed, other_input};
use super::error;
use crate::check::causes::{Cause, Kind};
use crate::check::finding::{Counterexample, Finding, Judgement, Origin};
use crate::check::judge::{Stage, Verdict, same_tokens};
use crate::check::process::End;
use crate::check::recognise::Choice;
use crate::check::repair::{Outcome, Repair};
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};
use crate::problem::Case;
use crate::trace::Trace;

/// Of an output, in a sentence.
const LONGEST_OUTPUT: usize = 44;

#[derive(Default)]
pub struct Content<'a> {
    pub notes: Vec<String>,
    pub evidence: Option<Evidence<'a>>,
    /// Ranked, each fault once, and less the repair.
    pub causes: Vec<Told>,
    /// What the search for a repair found, if it has been made.
    pub repair: Option<(String, Option<&'a Repair>)>,
    pub next: Option<String>,
    /// Titles and longer texts, for whoever asks for everything.
    pub quotes: Vec<(String, String)>,
    /// The failing case as it should go, where the gears are at fault.
    pub moves: Option<(&'a Case, Trace)>,
}

pub struct Evidence<'a> {
    pub title: String,
    pub input: &'a str,
    /// What was expected, and what came.
    pub outcome: String,
}

impl<'a> Content<'a> {
    pub fn of(finding: &'a Finding, lang: Lang) -> Self {
        let judgement = match &finding.judgement {
            Ok(judgement) => judgement,
            Err(cause) => {
                return Self { notes: vec![error::message(cause, lang)], ..Self::default() };
            }
        };
        let is_told = |cause: &&Cause| !cause.is_echo && !matches!(cause.kind, Kind::Repair(_));
        let is_about_gears = judgement.stage().is_some_and(|stage| stage != Stage::InputOutput);
        let found = judgement.counterexample.as_ref();
        Self {
            notes: notes(finding, judgement, lang),
            evidence: found.map(|found| evidence(found, lang)),
            causes: judgement
                .causes
                .iter()
                .filter(is_told)
                .map(|cause| Told::of(cause, judgement, lang))
                .collect(),
            repair: repair(judgement, lang),
            next: next_step(judgement, lang).map(|step| say!(lang, "next", step = step)),
            quotes: quotes(judgement, lang),
            moves: if is_about_gears { found.and_then(failing_case) } else { None },
        }
    }
}

pub fn next_step(judgement: &Judgement, lang: Lang) -> Option<String> {
    let Told { place, step, .. } = Told::of(judgement.causes.first()?, judgement, lang);
    Some(place + &step)
}

fn notes(finding: &Finding, judgement: &Judgement, lang: Lang) -> Vec<String> {
    let mut notes = Vec::new();
    if judgement.verdict == Verdict::Accepted {
        notes.push(say!(lang, "report-accepted", runs = judgement.runs));
    } else if judgement.logic == Some(Verdict::Accepted) {
        notes.push(say!(lang, "report-logic-right"));
    }
    if let Some(Counterexample {
        origin: Origin::Test { name, disagrees_with_rule: true }, ..
    }) = &judgement.counterexample
    {
        notes.push(say!(lang, "check-test-disagrees", path = name));
    }
    match finding.chosen_by {
        Choice::Stated | Choice::Guess => {}
        Choice::Default => notes.push(say!(lang, "problem-by-default")),
        Choice::Trial => notes.push(say!(lang, "problem-by-trial", problem = finding.problem)),
    }
    notes
}

fn evidence(found: &Counterexample, lang: Lang) -> Evidence<'_> {
    let title = match &found.origin {
        Origin::Test { name, .. } => say!(lang, "report-input-given", name = name),
        Origin::Found { is_minimal: true, .. } => say!(lang, "report-input-minimal"),
        Origin::Found { .. } => say!(lang, "report-input"),
    };
    let run = found.examined_run();
    let lines = found.copy.as_ref().map_or(&[][..], |copy| &copy.lines);
    let who = say!(lang, "report-who", count = lines.len(), lines = listed(lines));
    let does = match run.end {
        End::Finished if run.stdout.trim().is_empty() => "nothing",
        End::Finished => "prints",
        End::Failed(_) if run.stdout.trim().is_empty() => "crashes",
        End::Failed(_) => "prints-and-crashes",
        End::OutOfTime | End::Stalled | End::OutOfMemory | End::Flooded => "is-stopped",
    };
    let (expected, output) = (in_one_line(&found.expected), in_one_line(&run.stdout));
    let outcome =
        say!(lang, "report-outcome", expected = expected, who = who, does = does, output = output);
    Evidence { title, input: &found.input, outcome }
}

/// Anything but a number stands between backticks, so that its ends can be seen.
fn in_one_line(output: &str) -> String {
    let text = shorten(&output.trim().lines().collect::<Vec<_>>().join(" ⏎ "), LONGEST_OUTPUT);
    if text.parse::<i64>().is_ok() { text } else { format!("`{text}`") }
}

fn repair(judgement: &Judgement, lang: Lang) -> Option<(String, Option<&Repair>)> {
    Some(match judgement.repair.as_ref()? {
        Outcome::Found(repair) => {
            let cause =
                judgement.causes.iter().find(|cause| matches!(cause.kind, Kind::Repair(_)))?;
            let Told { place, sentence, .. } = Told::of(cause, judgement, lang);
            (place + &sentence, Some(repair))
        }
        Outcome::OutOfTime(time) => {
            (say!(lang, "repair-out-of-time", seconds = time.as_secs_f64()), None)
        }
        Outcome::Exhausted => (say!(lang, "repair-exhausted"), None),
        Outcome::CouldDoHarm(line) => (say!(lang, "repair-could-do-harm", line = line), None),
        Outcome::TooLarge => (say!(lang, "repair-too-large"), None),
    })
}

fn quotes(judgement: &Judgement, lang: Lang) -> Vec<(String, String)> {
    let found = judgement.counterexample.as_ref();
    let is_of_copy = found.is_some_and(|found| found.copy.is_some());
    let mut quotes = Vec::new();
    if let Some(found) = found {
        if in_one_line(&found.expected).contains(['…', '⏎']) {
            quotes.push((say!(lang, "report-expected"), found.expected.clone()));
        }
        if found.run.stdout != found.examined_run().stdout
            || in_one_line(&found.run.stdout).contains(['…', '⏎'])
        {
            quotes.push((say!(lang, "report-own-prints"), found.run.stdout.clone()));
        }
    }
    if judgement.verdict == Verdict::CompileError {
        quotes.push((say!(lang, "report-compiler"), judgement.diagnostics.clone()));
    } else {
        quotes
            .push((say!(lang, "report-stderr", copy = is_of_copy), judgement.diagnostics.clone()));
    }
    for cause in judgement.causes.iter().filter(|cause| !cause.is_echo) {
        if let Some(input) = other_input(cause, judgement) {
            let line = cause.lines.first().copied().unwrap_or(0);
            quotes.push((say!(lang, "report-other-input", line = line), input.to_string()));
        }
    }
    quotes.retain(|(_, text)| !text.trim().is_empty());
    quotes
}

/// The first case whose answer is not printed rightly, or else the last.
fn failing_case(found: &Counterexample) -> Option<(&Case, Trace)> {
    let input = found.as_input()?;
    let lines = found.expected.lines().zip(found.examined_run().stdout.lines());
    let right = lines.take_while(|(expected, actual)| same_tokens(expected, actual)).count();
    let place = right.min(input.cases().len() - 1);
    let case = &input.cases()[place];
    Some((case, Trace::new(input.problem(), place as u64 + 1, case)))
}
