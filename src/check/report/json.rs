//! `--json`. Scripts are written against these keys.

use serde::Serialize;

use crate::check::finding::Finding;
use crate::check::hints::Hint;
use crate::trace::sign;

#[derive(Serialize)]
struct Document<'a> {
    solutions: Vec<Solution<'a>>,
}

#[derive(Default, Serialize)]
struct Solution<'a> {
    name: &'a str,
    problem: &'a str,
    verdict: Option<&'a str>,
    error: Option<&'a str>,
    counterexample: Option<Counterexample<'a>>,
    mistakes: Vec<&'a str>,
    observed: Vec<Observed>,
    hints: &'a [Hint],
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

pub fn render(findings: &[Finding]) -> String {
    let document = Document { solutions: findings.iter().map(solution).collect() };
    serde_json::to_string_pretty(&document).expect("plain data") + "\n"
}

fn solution(finding: &Finding) -> Solution<'_> {
    let named =
        Solution { name: &finding.name, problem: finding.problem.id(), ..Solution::default() };
    let judgement = match &finding.judgement {
        Ok(judgement) => judgement,
        Err(error) => return Solution { error: Some(error), ..named },
    };
    let observed = judgement.observed.iter();
    Solution {
        verdict: Some(judgement.verdict.code()),
        counterexample: judgement.counterexample.as_ref().map(|found| Counterexample {
            input: &found.input,
            expected: &found.expected,
            actual: &found.actual,
            minimal: found.minimal,
        }),
        mistakes: judgement.mistake.iter().map(|mistake| mistake.id()).collect(),
        observed: observed
            .map(|turn| Observed {
                gear: turn.index + 1,
                expected: sign(turn.expected),
                actual: sign(turn.actual),
            })
            .collect(),
        hints: &judgement.hints,
        diagnostics: &judgement.diagnostics,
        runs: judgement.runs,
        ..named
    }
}
