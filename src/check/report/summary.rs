//! A solution in a row of the table, and the lines under the table.

use super::{Report, Style, content, error};
use crate::check::Finding;
use crate::check::judge::Verdict;
use crate::check::recognise::{Choice, Reason};
use crate::check::source::Keeping;
use crate::messages::{Lang, say};

impl Finding {
    pub(super) fn code(&self) -> &'static str {
        self.verdict().map_or("-", Verdict::code)
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    pub(super) fn verdict_name(&self, lang: Lang) -> String {
        say!(lang, "verdict", code = self.code())
    }

    pub fn has_details(&self) -> bool {
        !self.is_accepted()
            || self
                .judged()
                .is_some_and(|judgement| !judgement.causes.is_empty() || judgement.story.is_some())
    }

    fn is_problem_unnamed(&self) -> bool {
        matches!(self.chosen_by, Choice::Default | Choice::Trial)
    }

    /// With a mark if nothing named it.
    pub(super) fn problem_label(&self) -> String {
        format!("{}{}", self.problem, if self.is_problem_unnamed() { "*" } else { "" })
    }

    /// Which block of a note was judged and why, if another could have been.
    pub(super) fn block_taken(&self, lang: Lang) -> Option<String> {
        let source = self.judged()?.source.as_ref()?;
        let Keeping::Note { line, programs, passed_over } = source.keeping else { return None };
        let why = if programs > 1 {
            say!(lang, "report-last-block", line = line, programs = programs)
        } else {
            say!(lang, "report-only-block", line = line)
        };
        match passed_over {
            Some(later) => Some(why + " " + &say!(lang, "report-later-block", line = later)),
            None => (programs > 1).then_some(why),
        }
    }

    /// Its place and its words, or else why it was not judged.
    pub(super) fn next_step(&self, style: Style) -> (String, String) {
        match &self.judgement {
            Ok(_) => content::next_step(self, style).unwrap_or_default(),
            Err(cause) => (String::new(), error::message(cause, style.lang)),
        }
    }
}

impl Report<'_> {
    pub(super) fn heads(&self) -> [String; 4] {
        let lang = self.style.lang;
        [
            say!(lang, "column-solution"),
            say!(lang, "column-problem"),
            say!(lang, "column-verdict"),
            say!(lang, "column-next"),
        ]
    }

    pub(super) fn tally(&self) -> String {
        let accepted = self.findings.iter().filter(|finding| finding.is_accepted()).count();
        say!(self.style.lang, "report-tally", accepted = accepted, all = self.findings.len())
    }

    pub(super) fn footnotes(&self) -> Vec<String> {
        let has_guess = self.findings.iter().any(Finding::is_problem_unnamed);
        let guesses = has_guess.then(|| say!(self.style.lang, "report-guesses"));
        let block = |finding: &Finding| {
            Some(format!("{}: {}", finding.name, finding.block_taken(self.style.lang)?))
        };
        let blocks = self.findings.iter().filter_map(block);
        guesses.into_iter().chain(blocks).chain(skipped(self.skipped, self.style.lang)).collect()
    }
}

/// How many sources were not run and why, and which notes hold no program.
pub fn skipped(skipped: &[(String, Reason)], lang: Lang) -> Vec<String> {
    let (mut counts, mut total) = (Vec::new(), 0);
    for reason in [
        Reason::OtherProblem,
        Reason::NotGears,
        Reason::CouldDoHarm,
        Reason::IgnoredByGit,
        Reason::VirtualEnvironment,
    ] {
        let count = skipped.iter().filter(|(_, other)| *other == reason).count();
        counts.extend(
            (count > 0).then(|| say!(lang, "skipped-for", reason = reason.id(), count = count)),
        );
        total += count;
    }
    let mut lines = Vec::new();
    if total > 0 {
        lines.push(say!(lang, "skipped", count = total, reasons = counts.join(", ")));
    }
    for (name, _) in skipped.iter().filter(|(_, reason)| *reason == Reason::NoProgram) {
        lines.push(format!("{name}: {}.", say!(lang, "check-no-program")));
    }
    for (name, _) in skipped.iter().filter(|(_, reason)| *reason == Reason::LinkToOutside) {
        lines.push(say!(lang, "skipped-link", path = name));
    }
    lines
}
