//! `--report`: the table, and under it each failure with its replay.

use askama::Template;

use super::tally;
use crate::check::finding::{Finding, Judgement};
use crate::explain::html::Replay;
use crate::messages::{Lang, say};
use crate::trace::Frame;

/// The learner's side spells out every gear after every move, so it is left out beyond this.
const MAX_GEAR_STATES: usize = 20_000;

#[derive(Template)]
#[template(path = "check/report/report.html")]
struct Page<'a> {
    lang: Lang,
    title: String,
    tally: String,
    findings: &'a [Finding],
}

pub fn render(findings: &[Finding], lang: Lang) -> String {
    Page { lang, title: say!(lang, "report-title"), tally: tally(findings, lang), findings }
        .to_string()
        + "\n"
}

impl Page<'_> {
    /// The counterexample's player, as HTML.
    fn replay(&self, judgement: &Judgement) -> Option<String> {
        let (case, trace) = judgement.counterexample.as_ref()?.failing_case()?;
        let is_small = case.gears.len() * case.moves.len() <= MAX_GEAR_STATES;
        let Some(mistake) = judgement.mistake.filter(|_| is_small) else {
            return Some(Replay::new(&trace, self.lang).to_string());
        };
        let frames: Vec<Frame> = mistake.frames(case).collect();
        let score = |gears: &[_]| mistake.score(trace.problem, gears);
        Some(Replay::beside(&trace, &frames, score, self.lang).to_string())
    }
}
