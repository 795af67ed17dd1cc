//! What the search for a repair found, in words.

use super::Style;
use super::causes::{Told, listed};
use crate::check::Finding;
use crate::check::repair::{Outcome, Repair};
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
        let none_found = |title| Some(Self { title, ..Self::default() });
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
                let parts: Vec<String> =
                    mends.iter().map(|part| say!(lang, "repair-part", part = part)).collect();
                let ((lines, count), parts) = (faulty(repair), parts.join(", "));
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
        Some(Self { title, is_found: true, diff: Some(repair), reasons: reasons(repair, lang) })
    }
}

/// Each once, although several edits may have it.
pub fn reasons(repair: &Repair, lang: Lang) -> Vec<String> {
    let mut reasons = Vec::new();
    for id in &repair.reasons {
        let reason = lang.text(&format!("why-{id}"));
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    reasons
}
