//! What the search for a repair found, in words.

use super::Style;
use super::causes::{Told, listed};
use crate::check::Finding;
use crate::check::diagnose::{Judgement, Step};
use crate::check::repair::{Outcome, Reason, Repair};
use crate::messages::{Lang, say};

#[derive(Default)]
pub struct RepairTold<'a> {
    pub title: String,
    pub is_found: bool,
    pub diff: Option<&'a Repair>,
    pub reasons: Vec<String>,
}

impl<'a> RepairTold<'a> {
    pub fn of(finding: &'a Finding, Style { lang, hides_repair, .. }: Style) -> Option<Self> {
        let judgement = finding.judgement.as_ref().ok()?;
        let taught = Vec::from_iter(taught_step(judgement, lang).filter(|_| !hides_repair));
        let none_found = |title| Some(Self { title, reasons: taught.clone(), ..Self::default() });
        let faulty =
            |repair: &Repair| (listed(&repair.faulty_lines, judgement), repair.faulty_lines.len());
        let (repair, title) = match finding.repair.as_ref()? {
            Outcome::Found(repair) if hides_repair => {
                let (lines, count) = faulty(repair);
                (repair, say!(lang, "repair-hidden", lines = lines, count = count))
            }
            Outcome::Found(repair) => {
                let Told { place, sentence, .. } = Told::of(&repair.as_cause(), judgement, lang);
                (repair, place + &sentence)
            }
            Outcome::Partial(repair, mends) => {
                // Each stage rests on those before it, so the last says it all.
                let parts = say!(lang, "repair-part", part = mends.last()?);
                let (lines, count) = faulty(repair);
                (repair, say!(lang, "repair-partial", parts = parts, lines = lines, count = count))
            }
            Outcome::OutOfTime(time) => {
                return none_found(say!(lang, "repair-out-of-time", seconds = time.as_secs_f64()));
            }
            Outcome::Exhausted => return none_found(say!(lang, "repair-exhausted")),
            Outcome::CouldDoHarm(line) => {
                return none_found(say!(
                    lang,
                    "repair-could-do-harm",
                    line = judgement.locate(*line)
                ));
            }
            Outcome::Stopped => return none_found(say!(lang, "repair-stopped")),
            Outcome::TooLarge => return none_found(say!(lang, "repair-too-large")),
        };
        if hides_repair {
            return Some(Self { title, is_found: true, ..Self::default() });
        }
        Some(Self {
            title,
            is_found: true,
            diff: Some(repair),
            reasons: reasons(repair, judgement, lang),
        })
    }
}

/// Where to see the first wrong step done, if that is one of the hard two.
fn taught_step(judgement: &Judgement, lang: Lang) -> Option<String> {
    let function = match judgement.causes.first()?.step? {
        Step::Turning => "turn",
        Step::Spreading => "collect",
        Step::Reading | Step::Scoring => return None,
    };
    let written_in = match judgement.source.as_ref()?.language.name {
        "Java" => "java",
        "C" | "C++" => "cpp",
        _ => "python",
    };
    Some(say!(lang, "repair-taught", function = function, language = written_in))
}

/// What the runs show of each edit, and the rule or the trap behind it, which is told once.
pub fn reasons(repair: &Repair, judgement: &Judgement, lang: Lang) -> Vec<String> {
    let mut reasons = Vec::new();
    for Reason { kind, line, values, effect } in &repair.reasons {
        let (line, values) = (judgement.locate(*line), values.join(", "));
        if let Some([name, own, right]) = effect {
            reasons.push(say!(
                lang,
                "reason-effect",
                line = line,
                name = name,
                own = own,
                right = right
            ));
        } else if !values.is_empty() {
            reasons.push(say!(lang, "reason-values", line = line, values = values));
        }
        let rule = lang.has(&format!("why-{kind}")).then(|| lang.text(&format!("why-{kind}")));
        reasons.extend(rule.filter(|rule| !reasons.contains(rule)));
    }
    reasons
}
