//! `--report`: the table, and under it each failure with its replay.

use askama::Template;

use super::Report;
use super::content::Content;
use crate::check::Finding;
use crate::check::causes::Model;
use crate::check::finding::Judgement;
use crate::check::repair::Change;
use crate::explain::html::Replay;
use crate::messages::{Lang, say};
use crate::model::Gear;
use crate::problem::Case;
use crate::trace::{Frame, Trace};

/// The learner's side spells out every gear after every move, so it is left out beyond this.
const MAX_GEAR_STATES: usize = 20_000;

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
    fn content<'f>(&self, finding: &'f Finding) -> Content<'f> {
        Content::of(finding, self.report.style)
    }

    /// The counterexample's player, as HTML, with the learner's gears wherever they are known.
    fn replay(&self, finding: &Finding, case: &Case, trace: &Trace) -> String {
        let is_small = case.gears.len() * case.moves.len() <= MAX_GEAR_STATES;
        if let (Ok(judgement), true) = (&finding.judgement, is_small)
            && let Some(frames) = learners_frames(judgement, case, trace)
        {
            let model = Model::of(&judgement.mistakes().collect::<Vec<_>>());
            let score = |gears: &[Gear]| model.score(trace.problem, gears);
            return Replay::beside(trace, &frames, score, self.lang).to_string();
        }
        Replay::of_rule(trace, self.lang).to_string()
    }
}

fn learners_frames(judgement: &Judgement, case: &Case, trace: &Trace) -> Option<Vec<Frame>> {
    let mistakes: Vec<_> = judgement.mistakes().collect();
    if !mistakes.is_empty() {
        return Some(Model::of(&mistakes).frames(case).collect());
    }
    let observed = &judgement.causes.iter().find(|cause| !cause.observed.is_empty())?.observed;
    let step = trace.steps().next()?;
    let mut turns: Vec<_> = (0..case.gears.len()).map(|index| step.turn(index)).collect();
    for wrong in observed {
        turns[wrong.index] = wrong.actual;
    }
    let gears = case
        .gears
        .iter()
        .zip(&turns)
        .map(|(&gear, turn)| turn.map_or(gear, |way| gear.turned(way)));
    Some(vec![Frame { gears: gears.collect(), turns }])
}
