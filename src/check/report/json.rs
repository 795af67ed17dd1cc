//! `--json`. Scripts are written against these keys.

use serde::Serialize;

use super::{Report, error, hints};
use crate::check::Finding;
use crate::check::causes::{self};
use crate::check::finding::Judgement;
use crate::check::judge::Stage;
use crate::check::judge::Verdict;
use crate::check::repair::Outcome;
use crate::messages::Lang;
use crate::trace::sign;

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
    error: Option<String>,
    counterexample: Option<Counterexample<'a>>,
    mistakes: Vec<&'a str>,
    observed: Vec<Observed>,
    hints: Vec<Hint>,
    repair: Option<Repair<'a>>,
    diagnostics: &'a str,
    runs: usize,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    minimal: bool,
}

#[derive(Serialize)]
struct Observed {
    gear: usize,
    expected: i8,
    actual: i8,
}

#[derive(Serialize)]
struct Hint {
    id: &'static str,
    message: String,
    line: Option<usize>,
}

#[derive(Serialize)]
struct Repair<'a> {
    lines: &'a [usize],
    diff: String,
}

pub fn render(report: &Report) -> String {
    let solutions = report.findings.iter().map(|finding| solution(finding, report.lang)).collect();
    let skipped =
        report.skipped.iter().map(|(name, reason)| Skipped { name, reason: reason.id() }).collect();
    serde_json::to_string_pretty(&Document { solutions, skipped }).expect("plain data") + "\n"
}

fn solution(finding: &Finding, lang: Lang) -> Solution<'_> {
    let named =
        Solution { name: &finding.name, problem: finding.problem.id(), ..Solution::default() };
    let judgement = match &finding.judgement {
        Ok(judgement) => judgement,
        Err(cause) => return Solution { error: Some(error::message(cause, lang)), ..named },
    };
    let observed = judgement.observed.iter();
    Solution {
        verdict: Some(judgement.verdict.code()),
        logic: judgement.logic.map(Verdict::code),
        stage: judgement.stage.map(Stage::id),
        counterexample: judgement.counterexample.as_ref().map(|found| Counterexample {
            input: &found.input,
            expected: &found.expected,
            actual: &found.actual,
            minimal: found.is_minimal,
        }),
        mistakes: judgement.mistake.iter().map(|mistake| mistake.id()).collect(),
        observed: observed
            .map(|turn| Observed {
                gear: turn.index + 1,
                expected: sign(turn.expected),
                actual: sign(turn.actual),
            })
            .collect(),
        hints: judgement.hints.iter().map(|own| hint(own, judgement, lang)).collect(),
        repair: match &judgement.repair {
            Some(Outcome::Found(repair)) => {
                Some(Repair { lines: &repair.lines, diff: repair.unified(&finding.name) })
            }
            _ => None,
        },
        diagnostics: &judgement.diagnostics,
        runs: judgement.runs,
        ..named
    }
}

fn hint(hint: &causes::Hint, judgement: &Judgement, lang: Lang) -> Hint {
    let file = judgement.source.as_ref().map_or("", |source| &source.file_name);
    Hint { id: hint.kind.id(), message: hints::message(hint, file, lang), line: hint.line }
}
