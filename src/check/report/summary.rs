//! A solution in a row of the table, and the lines under the table.

use super::{Report, advice};
use crate::check::Finding;
use crate::check::judge::Stage;
use crate::check::judge::Verdict;
use crate::check::recognise::{Choice, Reason};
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

    pub(super) fn has_details(&self) -> bool {
        !self.is_accepted()
            || self.judgement.as_ref().is_ok_and(|judgement| !judgement.hints.is_empty())
    }

    /// With a mark if nothing stated it.
    pub(super) fn problem_label(&self) -> String {
        format!("{}{}", self.problem, if self.chosen_by == Choice::Stated { "" } else { "*" })
    }

    /// The stage in words, the mistake, and the ids of the hints.
    pub(super) fn notes(&self, lang: Lang) -> String {
        let Ok(judgement) = &self.judgement else { return String::new() };
        let mut notes = Vec::new();
        if judgement.stage == Some(Stage::InputOutput) && judgement.logic == Some(Verdict::Accepted)
        {
            notes.push(say!(lang, "report-logic-right"));
        } else {
            let name = judgement.stage.map(|stage| advice::stage_name(stage, lang));
            notes.extend(name.map(|name| say!(lang, "report-stage", stage = name, right = false)));
        }
        notes.extend(judgement.mistake.map(|mistake| advice::mistake_name(mistake, lang)));
        notes.extend(judgement.hints.iter().map(|hint| hint.kind.id().into()));
        notes.join("; ")
    }
}

impl Report<'_> {
    pub(super) fn tally(&self) -> String {
        let accepted = self.findings.iter().filter(|finding| finding.is_accepted()).count();
        say!(self.lang, "report-tally", accepted = accepted, all = self.findings.len())
    }

    pub(super) fn footnotes(&self) -> Vec<String> {
        let has_guess = self.findings.iter().any(|finding| finding.chosen_by != Choice::Stated);
        let guesses = has_guess.then(|| say!(self.lang, "report-guesses"));
        guesses.into_iter().chain(skipped(self.skipped, self.lang)).collect()
    }
}

/// How many sources were not run and why, and which solutions could not be.
pub fn skipped(skipped: &[(String, Reason)], lang: Lang) -> Vec<String> {
    let (mut counts, mut total) = (Vec::new(), 0);
    for reason in [
        Reason::OtherProblem,
        Reason::NotGears,
        Reason::CouldDoHarm,
        Reason::IgnoredByGit,
        Reason::VirtualEnvironment,
    ] {
        let count = skipped.iter().filter(|(_, own)| *own == reason).count();
        counts.extend(
            (count > 0).then(|| say!(lang, "skipped-for", reason = reason.id(), count = count)),
        );
        total += count;
    }
    let counted =
        (total > 0).then(|| say!(lang, "skipped", count = total, reasons = counts.join(", ")));
    let listed = skipped.iter().filter(|(_, reason)| *reason == Reason::OtherLanguage);
    counted
        .into_iter()
        .chain(listed.map(|(name, _)| say!(lang, "skipped-language", name = name)))
        .collect()
}
