//! `--report`: the table, and under it each failure with its replay, and each accepted program.

use askama::Template;

use super::content::Content;
use super::{Report, yours};
use crate::check::Finding;
use crate::check::diagnose::Judgement;
use crate::check::judge::Verdict;
use crate::check::repair::Change;
use crate::check::source::Location;
use crate::explain::html::Replay;
use crate::messages::terminal::printable;
use crate::messages::{Lang, say};
use crate::problem::Case;
use crate::trace::Trace;

#[derive(Template)]
#[template(path = "check/report/report.html")]
struct Page<'a> {
    lang: Lang,
    title: String,
    report: &'a Report<'a>,
}

pub fn render(report: &Report) -> String {
    Page { lang: report.style.lang, title: say!(report.style.lang, "report-title"), report }
        .to_string()
        + "\n"
}

impl Page<'_> {
    /// An accepted program, for a study's members to compare.
    fn accepted<'f>(&self, finding: &'f Finding) -> Option<Listing<'f>> {
        let is_shown = finding.verdict()? == Verdict::Accepted && !self.report.style.hides_repair;
        let Listing(lines) = Listing::of_source(finding.judged()?)?;
        // A note's prose is kept as blank lines, so that its code has the note's line numbers.
        is_shown
            .then(|| Listing(lines.into_iter().skip_while(|line| line.text.is_empty()).collect()))
    }

    /// The counterexample's player, with the learner's gears wherever they are known.
    fn replay<'t>(&self, finding: &Finding, case: &Case, trace: &'t Trace) -> Replay<'t> {
        let judgement = finding.judged();
        let yours = judgement.and_then(|judgement| yours::row(judgement, case, trace, self.lang));
        let followed = judgement.filter(|judgement| judgement.story.is_some());
        let source = followed.and_then(Listing::of_source).as_ref().map(Listing::to_string);
        Replay::in_report(&finding.name, trace, yours, source, self.lang)
    }
}

/// Numbered lines of code.
#[derive(Template)]
#[template(path = "check/report/listing.html")]
pub(super) struct Listing<'a>(Vec<Line<'a>>);

impl<'a> Listing<'a> {
    fn of_source(judgement: &'a Judgement) -> Option<Self> {
        let lines = (1..).zip(judgement.source.as_ref()?.text().lines());
        Some(Self(lines.map(|(line, text)| Line::kept(judgement.locate(line), text)).collect()))
    }

    /// In the source's order, so that they read as code, with the likeliest marked.
    pub(super) fn of_quotes(quotes: &'a [(Location, String)]) -> Self {
        let mut lines: Vec<_> =
            quotes.iter().map(|(number, text)| Line::kept(*number, text)).collect();
        if let [likeliest, _, ..] = &mut lines[..] {
            likeliest.tag = "mark";
        }
        lines.sort_by_key(|line| line.number);
        Self(lines)
    }

    pub(super) fn of_changes(changes: &'a [Change]) -> Self {
        let line = |change: &'a Change| match change {
            Change::Kept(number, text) => Line::kept(*number, text),
            Change::Removed(number, text) => Line { tag: "del", ..Line::kept(*number, text) },
            Change::Added(text) => Line { tag: "ins", number: None, text },
        };
        Self(changes.iter().map(line).collect())
    }
}

struct Line<'a> {
    tag: &'static str,
    number: Option<Location>,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn kept(number: Location, text: &'a str) -> Self {
        Self { tag: "span", number: Some(number), text }
    }

    /// In columns. What wraps hangs further in than this, since Python's indentation has meaning.
    fn indent(&self) -> usize {
        let blanks = self.text.chars().take_while(|letter| matches!(letter, ' ' | '\t'));
        blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum()
    }
}

/// With colour codes and invisible letters spelt out, as in the terminal.
pub(super) fn legible(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
