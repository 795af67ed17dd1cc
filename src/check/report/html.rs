//! `--report`: the table, and under it each failure with its replay.

use askama::Template;

use super::Report;
use super::content::{self, Block};
use crate::check::Finding;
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
    Page { lang: report.lang, title: say!(report.lang, "report-title"), report }.to_string() + "\n"
}

impl Page<'_> {
    /// On a page nobody waits for the repair, so it comes straight after the next step.
    fn blocks<'f>(&self, finding: &'f Finding) -> Vec<Block<'f>> {
        let mut blocks = content::blocks(finding, self.lang);
        match content::repair(finding, self.lang) {
            Some(found @ Block::Repair(..)) => blocks.insert(1, found),
            other => blocks.extend(other),
        }
        blocks
    }

    /// The counterexample's player, as HTML, with the learner's gears wherever they are known.
    fn replay(&self, finding: &Finding, case: &Case, trace: &Trace) -> String {
        let judgement = finding.judgement.as_ref().ok();
        let is_small = case.gears.len() * case.moves.len() <= MAX_GEAR_STATES;
        let Some(frames) = judgement
            .filter(|_| is_small)
            .and_then(|judgement| learners_frames(judgement, case, trace))
        else {
            return Replay::of_rule(trace, self.lang).to_string();
        };
        let score = |gears: &[Gear]| match judgement.and_then(|judgement| judgement.mistake) {
            Some(mistake) => mistake.score(trace.problem, gears),
            None => trace.problem.score(gears),
        };
        Replay::beside(trace, &frames, score, self.lang).to_string()
    }
}

fn learners_frames(judgement: &Judgement, case: &Case, trace: &Trace) -> Option<Vec<Frame>> {
    if let Some(mistake) = judgement.mistake {
        return Some(mistake.frames(case).collect());
    }
    let step = trace.steps().next().filter(|_| !judgement.observed.is_empty())?;
    let mut turns: Vec<_> = (0..case.gears.len()).map(|index| step.turn(index)).collect();
    for wrong in &judgement.observed {
        turns[wrong.index] = wrong.actual;
    }
    let gears = case
        .gears
        .iter()
        .zip(&turns)
        .map(|(&gear, turn)| turn.map_or(gear, |way| gear.turned(way)));
    Some(vec![Frame { gears: gears.collect(), turns }])
}
