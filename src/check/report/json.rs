//! `--json`. Scripts are written against these keys.

use std::collections::BTreeMap;

use serde::Serialize;

use super::causes::Told;
use super::repair::cards;
use super::{Report, Style, error};
use crate::check::Finding;
use crate::check::diagnose::{self, Judgement, Kind, Origin, Step};
use crate::check::judge::{Stage, Verdict};
use crate::check::record::Story;
use crate::check::repair::{self, Outcome};
use crate::messages::Lang;

const MOST_LINES: usize = 4;

#[derive(Serialize)]
struct Document<'a> {
    solutions: Vec<Solution<'a>>,
    skipped: Vec<Skipped<'a>>,
}

#[derive(Serialize)]
struct Skipped<'a> {
    name: &'a str,
    reason: &'a str,
}

#[derive(Default, Serialize)]
struct Solution<'a> {
    name: &'a str,
    problem: &'a str,
    verdict: Option<&'a str>,
    logic: Option<&'a str>,
    stage: Option<&'a str>,
    progress: BTreeMap<&'a str, Option<bool>>,
    error: Option<String>,
    /// Which block of a note was judged, and why.
    #[serde(skip_serializing_if = "Option::is_none")]
    block: Option<String>,
    counterexample: Option<Counterexample<'a>>,
    causes: Vec<Cause>,
    inside: Option<Inside<'a>>,
    repair: Option<Repair>,
    partial_repair: Option<Repair>,
    diagnostics: &'a str,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    minimal: bool,
}

#[derive(Serialize)]
struct Cause {
    id: &'static str,
    stage: Option<&'static str>,
    #[serde(flatten)]
    lines: Lines,
    r#move: Option<usize>,
    gear: Option<usize>,
    message: String,
    input: Option<String>,
}

#[derive(Serialize)]
struct Repair {
    #[serde(flatten)]
    lines: Lines,
    /// `None` under `--no-spoiler`.
    diff: Option<String>,
    why: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mends: Option<[&'static str; 1]>,
}

#[derive(Serialize)]
struct Inside<'a> {
    variable: &'a str,
    case: usize,
    moves: Vec<Move<'a>>,
}

#[derive(Serialize)]
struct Move<'a> {
    gears: &'a [String],
    turns: Vec<Turn>,
}

#[derive(Serialize)]
struct Turn {
    gear: usize,
    direction: i8,
    #[serde(flatten)]
    lines: Lines,
}

#[derive(Serialize)]
struct Lines {
    lines: Vec<usize>,
    /// In a notebook, the cell of each line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<usize>,
}

impl Lines {
    fn of(lines: &[usize], judgement: &Judgement) -> Self {
        let locations = || lines.iter().map(|&line| judgement.locate(line));
        Self {
            lines: locations().map(|location| location.line).collect(),
            cells: locations().filter_map(|location| location.cell).collect(),
        }
    }
}

pub fn render(report: &Report) -> String {
    let solutions = report.findings.iter().map(|finding| solution(finding, report.style)).collect();
    let skipped =
        report.skipped.iter().map(|(name, reason)| Skipped { name, reason: reason.id() }).collect();
    serde_json::to_string_pretty(&Document { solutions, skipped }).expect("plain data") + "\n"
}

fn solution(finding: &Finding, Style { lang, hides_repair, .. }: Style) -> Solution<'_> {
    let is_right = |step| finding.judged()?.is_right(step);
    let progress = Step::ALL.map(|step| (step.id(), is_right(step))).into();
    let named = Solution {
        name: &finding.name,
        problem: finding.problem.id(),
        progress,
        ..Solution::default()
    };
    let judgement = match &finding.judgement {
        Ok(judgement) => judgement,
        Err(cause) => return Solution { error: Some(error::message(cause, lang)), ..named },
    };
    let causes: Vec<Cause> =
        judgement.causes.iter().map(|found| cause(found, judgement, lang)).collect();
    let counterexample = if judgement.verdict == Verdict::Accepted {
        None
    } else {
        judgement.counterexample.as_ref()
    };
    let told = |repair: &repair::Repair, mends| Repair {
        lines: Lines::of(&repair.lines, judgement),
        diff: (!hides_repair).then(|| repair.unified(&finding.name)),
        why: cards(repair, judgement, lang)
            .into_iter()
            .filter(|_| !hides_repair)
            .flat_map(|(_, why)| why)
            .collect(),
        mends,
    };
    let (repair, partial_repair) = match &finding.repair {
        Some(Outcome::Found(repair)) => (Some(told(repair, None)), None),
        Some(Outcome::Partial(repair, step)) => {
            let stage = match step {
                None => Kind::CompileError.id(),
                Some(Step::Reading) => Stage::InputOutput.id(),
                Some(step) => step.id(),
            };
            (None, Some(told(repair, Some([stage]))))
        }
        _ => (None, None),
    };
    Solution {
        verdict: Some(judgement.verdict.code()),
        logic: judgement.logic.map(Verdict::code),
        stage: judgement.first_wrong_stage().map(Stage::id),
        counterexample: counterexample.map(|found| Counterexample {
            input: &found.input,
            expected: &found.expected,
            actual: &found.run.stdout,
            minimal: matches!(found.origin, Origin::Found { is_minimal: true, .. }),
        }),
        causes,
        inside: judgement.story.as_ref().map(|story| inside(story, judgement)),
        repair,
        partial_repair,
        block: finding.block_taken(lang),
        diagnostics: &judgement.diagnostics,
        ..named
    }
}

fn cause(cause: &diagnose::Cause, judgement: &Judgement, lang: Lang) -> Cause {
    let told = Told::of(cause, judgement, lang);
    Cause {
        id: cause.kind.id(),
        stage: cause.stage.map(Stage::id),
        lines: Lines::of(&cause.lines[..cause.lines.len().min(MOST_LINES)], judgement),
        r#move: cause.move_index.map(|index| index + 1),
        gear: cause.gear.map(|index| index + 1),
        message: told.in_one_line(),
        input: told.input,
    }
}

fn inside<'a>(story: &'a Story, judgement: &Judgement) -> Inside<'a> {
    let mut moves = Vec::new();
    for made in &story.moves {
        let turns = made.turns.iter().map(|turn| Turn {
            gear: turn.gear + 1,
            direction: turn.direction.sign(),
            lines: Lines::of(&turn.lines, judgement),
        });
        moves.push(Move { gears: &made.gears, turns: turns.collect() });
    }
    Inside { variable: &story.variable, case: story.case + 1, moves }
}
