//! What there is to say about one solution. The terminal and the page each lay it out.

use super::causes::{self, Told, listed};
use super::gears::Parting;
use super::repair::RepairTold;
use super::taught::Taught;
use super::{Style, error};
use crate::check::Finding;
use crate::check::diagnose::{Cause, Kind};
use crate::check::diagnose::{Counterexample, Judgement, Origin, Step, Unfollowed};
use crate::check::host::End;
use crate::check::judge::{Stage, Verdict, same_tokens};
use crate::check::recognise::Choice;
use crate::check::repair::Outcome;
use crate::check::source::Keeping;
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};
use crate::problem::Case;
use crate::trace::Trace;

/// Of an output, in a sentence.
const LONGEST_OUTPUT: usize = 44;
/// An input with more is not called small, even if none can be dropped.
const FEW_MOVES: usize = 12;

#[derive(Default)]
pub struct Content<'a> {
    /// Each step's name, and whether it is right. Empty where that would tell nothing.
    pub steps: Vec<(String, Option<bool>)>,
    pub notes: Vec<String>,
    pub evidence: Option<Evidence<'a>>,
    pub parting: Option<Parting>,
    /// Ranked, each fault once, and less the repair.
    pub causes: Vec<Told>,
    /// How many more can wait.
    pub later_causes: usize,
    /// What the search for a repair found, if it has been made.
    pub repair: Option<RepairTold<'a>>,
    pub taught: Option<Taught>,
    pub next: Option<String>,
    /// Titles and longer texts, for whoever asks for everything.
    pub quotes: Vec<(String, String)>,
    /// The failing case as it should go, where the gears are at fault.
    pub moves: Option<(&'a Case, Trace)>,
}

pub struct Evidence<'a> {
    pub title: String,
    pub input: &'a str,
    /// Then the user has the input already.
    pub is_users_own: bool,
    /// What was expected, and what came.
    pub outcome: String,
}

impl<'a> Content<'a> {
    pub fn of(finding: &'a Finding, style: Style) -> Self {
        let lang = style.lang;
        let judgement = match &finding.judgement {
            Ok(judgement) => judgement,
            Err(cause) => {
                return Self { notes: vec![error::message(cause, lang)], ..Self::default() };
            }
        };
        let is_about_gears = judgement.story.is_some()
            || judgement.first_wrong_stage().is_some_and(|stage| stage != Stage::InputOutput);
        let is_general = judgement.causes.first().is_some_and(|cause| cause.kind.is_general());
        let is_needed = |found: &&Counterexample| {
            !is_general || style.is_verbose || !matches!(found.origin, Origin::Found { .. })
        };
        let found = judgement.counterexample.as_ref().filter(is_needed);
        let (mut causes, later_causes) = pressing_causes(judgement, style);
        if let Some(Outcome::Partial(..)) = finding.repair {
            // Its change is better evidence than the suspects.
            for cause in causes.iter_mut().filter(|cause| cause.suspicion.is_some()).take(1) {
                (cause.place, cause.lines, cause.suspicion) = Default::default();
            }
        }
        Self {
            steps: steps(judgement, lang),
            notes: notes(finding, judgement, lang),
            evidence: found.map(|found| evidence(found, judgement, lang)),
            quotes: quotes(judgement, &causes, lang),
            causes,
            later_causes,
            parting: Parting::of(judgement, lang),
            repair: RepairTold::of(finding, style),
            taught: Taught::of(finding, style),
            next: next_step(finding, style)
                .map(|(place, step)| say!(lang, "next", step = place + &step)),
            moves: if is_about_gears { failing_case(judgement) } else { None },
        }
    }
}

/// Its place, and its words.
pub fn next_step(finding: &Finding, style: Style) -> Option<(String, String)> {
    let judgement = finding.judged()?;
    let Style { lang, hides_repair, .. } = style;
    let first = judgement.causes.first()?;
    let partial = match &finding.repair {
        Some(Outcome::Partial(repair, _)) if first.kind.is_mended_by_repair() => {
            Some(repair.as_cause())
        }
        _ => None,
    };
    let first = partial.as_ref().unwrap_or(first);
    let Told { place, action, suspicion, .. } = Told::of(first, judgement, lang);
    Some(match suspicion {
        Some(_) => (place, say!(lang, "only-a-suspect", step = action)),
        None if hides_repair && first.kind == Kind::Repair => {
            (place, say!(lang, "repair-by-yourself"))
        }
        None if first.kind.is_mended_at_other_line() && first.other_line.is_some() => {
            (causes::place(first.other_line, judgement), action)
        }
        None => (place, action),
    })
}

fn steps(judgement: &Judgement, lang: Lang) -> Vec<(String, Option<bool>)> {
    let steps =
        Step::ALL.map(|step| (say!(lang, "step-name", step = step.id()), judgement.is_right(step)));
    let tells = judgement.verdict != Verdict::Accepted
        && steps.iter().any(|(_, is_right)| is_right.is_some());
    if tells { steps.into() } else { Vec::new() }
}

/// The first fault of logic, and all that is wrong besides the logic. The other faults of logic can
/// wait, unless a repair mends them on their lines.
fn pressing_causes(judgement: &Judgement, style: Style) -> (Vec<Told>, usize) {
    let repair = judgement.causes.iter().find(|cause| cause.kind == Kind::Repair);
    let (mut told, mut later) = (Vec::<&Cause>::new(), 0);
    for cause in
        judgement.causes.iter().filter(|cause| !cause.is_echo && cause.kind != Kind::Repair)
    {
        let line = cause.lines.first();
        let is_first_of_logic = !told.iter().any(|other| other.kind.is_mended_by_repair());
        let is_mended_there =
            repair.zip(line).is_some_and(|(repair, line)| repair.lines.contains(line));
        if !cause.kind.is_mended_by_repair() || is_first_of_logic {
            told.push(cause);
        } else if line.is_some() && told.iter().any(|other| other.lines.first() == line) {
            // Two causes on one line are one fault to the learner.
        } else if style.is_verbose || is_mended_there || cause.kind == Kind::LongDrift {
            told.push(cause);
        } else {
            later += usize::from(repair.is_none() && cause.kind != Kind::WrongStage);
        }
    }
    (told.into_iter().map(|cause| Told::of(cause, judgement, style.lang)).collect(), later)
}

fn notes(finding: &Finding, judgement: &Judgement, lang: Lang) -> Vec<String> {
    let mut notes = Vec::new();
    if judgement.verdict == Verdict::Accepted && judgement.counterexample.is_some() {
        notes.push(say!(lang, "report-accepted-one"));
    } else if judgement.verdict == Verdict::Accepted {
        notes.push(say!(lang, "report-accepted", runs = judgement.passed));
    } else if judgement.has_right_logic() {
        notes.push(say!(lang, "report-logic-right"));
    }
    if let Some(Counterexample {
        origin: Origin::Test { name, disagrees_with_rule: true }, ..
    }) = &judgement.counterexample
    {
        notes.push(say!(lang, "check-test-disagrees", path = name));
    }
    // A cause that was seen on a line needs no gears.
    let of_logic = |cause: &&Cause| cause.kind.is_mended_by_repair() && cause.kind != Kind::Repair;
    let is_vague =
        judgement.causes.iter().find(of_logic).is_some_and(|cause| cause.kind.has_suspects());
    if let Some(why) = judgement.unfollowed.filter(|_| is_vague && judgement.source.is_some()) {
        notes.push(say!(lang, "report-unfollowed", why = format!("{why:?}")));
    }
    notes.extend(finding.block_taken(lang));
    let keeping = judgement.source.as_ref().map(|source| &source.keeping);
    if matches!(keeping, Some(Keeping::Notebook(_))) && !judgement.causes.is_empty() {
        notes.push(say!(lang, "report-cells"));
    }
    let is_unread =
        judgement.unfollowed == Some(Unfollowed::NeverHeld) && judgement.causes.len() == 1;
    match finding.chosen_by {
        // Another problem's program would crash as it reads.
        Choice::Default if judgement.has(Kind::Crash) && is_unread => {
            notes.push(say!(lang, "problem-by-default"));
        }
        Choice::Trial => notes.push(say!(lang, "problem-by-trial", problem = finding.problem)),
        _ => {}
    }
    notes
}

fn evidence<'a>(found: &'a Counterexample, judgement: &Judgement, lang: Lang) -> Evidence<'a> {
    let title = match &found.origin {
        Origin::Test { name, .. } => say!(lang, "report-input-given", name = name),
        Origin::Found { input, is_minimal: true } if input.move_count() <= FEW_MOVES => {
            say!(lang, "report-input-minimal")
        }
        Origin::Found { .. } => say!(lang, "report-input"),
        Origin::Asked(_) => say!(lang, "report-input-asked"),
    };
    let run = found.examined_run();
    let lines = found.copy.as_ref().map_or(&[][..], |(lines, _)| lines);
    let who = say!(lang, "report-who", count = lines.len(), lines = listed(lines, judgement));
    let does = match run.end {
        End::Finished if run.stdout.trim().is_empty() => "nothing",
        End::Finished => "prints",
        End::Failed(_) if run.stdout.trim().is_empty() => "crashes",
        End::Failed(_) => "prints-and-crashes",
        _ => "is-stopped",
    };
    let (expected, output) = (in_one_line(&found.expected), in_one_line(&run.stdout));
    let outcome =
        say!(lang, "report-outcome", expected = expected, who = who, does = does, output = output);
    Evidence {
        title,
        input: &found.input,
        is_users_own: matches!(found.origin, Origin::Asked(_)),
        outcome,
    }
}

/// Anything but a number stands between backticks, so that its ends can be seen.
fn in_one_line(output: &str) -> String {
    let text = shorten(&output.trim().lines().collect::<Vec<_>>().join(" ⏎ "), LONGEST_OUTPUT);
    if text.parse::<i64>().is_ok() { text } else { format!("`{text}`") }
}

fn quotes(judgement: &Judgement, causes: &[Told], lang: Lang) -> Vec<(String, String)> {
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
    for Told { lines, input, .. } in causes {
        let line = lines.first().map_or("0".into(), |(line, _)| line.to_string());
        quotes.extend(
            input.clone().map(|input| (say!(lang, "report-other-input", line = line), input)),
        );
    }
    quotes.retain(|(_, text)| !text.trim().is_empty());
    quotes
}

/// The first case whose answer is not printed rightly, or else the last.
fn failing_case(judgement: &Judgement) -> Option<(&Case, Trace)> {
    let found = judgement.counterexample.as_ref()?;
    let input = judgement.shown_input()?;
    let lines = found.expected.lines().zip(found.examined_run().stdout.lines());
    let right = lines.take_while(|(expected, actual)| same_tokens(expected, actual)).count();
    let place =
        judgement.story.as_ref().map_or(right.min(input.cases().len() - 1), |story| story.case);
    let case = &input.cases()[place];
    Some((case, Trace::new(input.problem(), place as u64 + 1, case)))
}
