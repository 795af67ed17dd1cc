//! Findings for people and for programs. The terminal and the page share the wording here.

pub mod html;
pub mod json;
pub mod text;

use super::finding::{Counterexample, Finding, Judgement, Origin, Verdict};
use super::trials::same_tokens;
use crate::messages::{Lang, say};
use crate::problem::Case;
use crate::trace::{self, Trace};

/// A titled piece of advice, a paragraph to each line.
struct Advice {
    title: String,
    text: String,
}

impl Finding {
    fn code(&self) -> &'static str {
        self.judgement.as_ref().map_or("-", |judgement| judgement.verdict.code())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref().ok().map(|judgement| judgement.verdict)
    }

    fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    fn verdict_name(&self, lang: Lang) -> String {
        say!(lang, "verdict", code = self.code())
    }

    /// The ids of the mistake and the hints, for the table.
    fn summary(&self, lang: Lang) -> String {
        let Ok(judgement) = &self.judgement else { return self.verdict_name(lang) };
        let mistake = judgement.mistake.map(super::mistakes::Mistake::id);
        mistake
            .into_iter()
            .chain(judgement.hints.iter().map(|hint| hint.id))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn has_details(&self) -> bool {
        !self.is_accepted()
            || self.judgement.as_ref().is_ok_and(|judgement| !judgement.hints.is_empty())
    }
}

fn tally(findings: &[Finding], lang: Lang) -> String {
    let accepted = findings.iter().filter(|finding| finding.is_accepted()).count();
    say!(lang, "report-tally", accepted = accepted, all = findings.len())
}

impl Judgement {
    fn advice(&self, lang: Lang) -> Vec<Advice> {
        let mut advice = Vec::new();
        if let Some(mistake) = self.mistake {
            let title = say!(lang, "report-mistake", id = mistake.id());
            advice.push(Advice { title, text: lang.text(&format!("mistake-{}", mistake.id())) });
        }
        if !self.observed.is_empty() {
            let lines = self.observed.iter().map(|turn| {
                let [expected, actual] = [turn.expected, turn.actual].map(trace::sign);
                say!(
                    lang,
                    "report-wrong-turn",
                    gear = turn.index + 1,
                    expected = expected,
                    actual = actual
                )
            });
            let text =
                lines.chain([say!(lang, "report-observed-advice")]).collect::<Vec<_>>().join("\n");
            advice.push(Advice { title: say!(lang, "report-observed"), text });
        }
        for hint in &self.hints {
            advice.push(Advice {
                title: say!(lang, "report-hint", id = hint.id),
                text: hint.message.clone(),
            });
        }
        if advice.is_empty()
            && self.verdict == Verdict::WrongAnswer
            && let Some(Counterexample { origin: Origin::Found(input), .. }) = &self.counterexample
        {
            let text = say!(lang, "report-unnamed-advice", cases = input.cases().len());
            advice.push(Advice { title: say!(lang, "report-unnamed"), text });
        }
        advice
    }

    fn diagnostics_title(&self, lang: Lang) -> String {
        lang.text(if self.verdict == Verdict::CompileError {
            "report-compiler"
        } else {
            "report-stderr"
        })
    }
}

impl Counterexample {
    fn title(&self, lang: Lang) -> String {
        match &self.origin {
            Origin::Given(name) => say!(lang, "report-input-given", name = name),
            Origin::Found(_) if self.minimal => say!(lang, "report-input-minimal"),
            Origin::Found(_) => say!(lang, "report-input"),
        }
    }

    /// The first case whose answer is not printed rightly, or else the last.
    fn failing_case(&self) -> Option<(&Case, Trace)> {
        let Origin::Found(input) = &self.origin else { return None };
        let lines = self.expected.lines().zip(self.actual.lines());
        let right = lines.take_while(|(expected, actual)| same_tokens(expected, actual)).count();
        let place = right.min(input.cases().len() - 1);
        let case = &input.cases()[place];
        Some((case, Trace::new(input.problem(), place as u64 + 1, case)))
    }
}
