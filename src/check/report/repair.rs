//! What the search for a repair found, in words.

use super::Style;
use super::causes::{Told, listed};
use crate::check::Finding;
use crate::check::diagnose::{Judgement, Step};
use crate::check::repair::{Change, Outcome, Reason, Repair};
use crate::messages::{Lang, say};

#[derive(Default)]
pub struct RepairTold<'a> {
    /// As in `mine.py:12: `, for a whole repair.
    pub place: String,
    pub title: String,
    pub is_found: bool,
    /// Each group of changes, with its reasons.
    pub cards: Vec<(&'a [Change], Vec<String>)>,
}

impl<'a> RepairTold<'a> {
    pub fn of(finding: &'a Finding, Style { lang, hides_repair, .. }: Style) -> Option<Self> {
        let judgement = finding.judged()?;
        let none_found = |title| Some(Self { title, ..Self::default() });
        let faulty =
            |repair: &Repair| (listed(&repair.faulty_lines, judgement), repair.faulty_lines.len());
        let (repair, title) = match finding.repair.as_ref()? {
            Outcome::Found(repair) if hides_repair => {
                let (lines, count) = faulty(repair);
                (repair, say!(lang, "repair-hidden", lines = lines, count = count))
            }
            Outcome::Found(repair) => {
                let Told { place, sentence: title, .. } =
                    Told::of(&repair.as_cause(), judgement, lang);
                let cards = cards(repair, judgement, lang);
                return Some(Self { place, title, is_found: true, cards });
            }
            Outcome::Partial(repair, step) => {
                let ((lines, count), step) = (faulty(repair), step.map_or("compiling", Step::id));
                (repair, say!(lang, "repair-partial", step = step, lines = lines, count = count))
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
        let cards = if hides_repair { Vec::new() } else { cards(repair, judgement, lang) };
        Some(Self { title, is_found: true, cards, ..Self::default() })
    }
}

/// A reason is what the runs show of an edit, or the rule or the trap behind it, which is told once.
pub fn cards<'a>(
    repair: &'a Repair,
    judgement: &Judgement,
    lang: Lang,
) -> Vec<(&'a [Change], Vec<String>)> {
    let mut cards: Vec<_> = repair.groups.iter().map(|group| (&group[..], Vec::new())).collect();
    let mut rules = Vec::new();
    for Reason { kind, line, values, effect, is_passed, is_alone, input } in &repair.reasons {
        let (line, values) = (judgement.locate(*line), values.join(", "));
        let place = cards.iter().position(|(changes, _)| Change::is_any_at(changes, line));
        let (_, reasons) = &mut cards[place.unwrap_or(repair.groups.len() - 1)];
        let seen = match effect {
            Some([name, faulty, right]) => Some(say!(
                lang,
                "reason-effect",
                line = line,
                name = name,
                own = faulty,
                right = right,
                passed = is_passed
            )),
            None if values.is_empty() => None,
            None => Some(say!(lang, "reason-values", line = line, values = values)),
        };
        let elsewhere = input.as_ref() != judgement.shown_input();
        reasons.extend(seen.map(|seen| {
            say!(lang, "reason-setting", elsewhere = elsewhere, alone = is_alone, seen = seen)
        }));
        if lang.has(&format!("why-{kind}")) && !rules.contains(kind) {
            reasons.push(lang.text(&format!("why-{kind}")));
            rules.push(kind);
        }
    }
    cards
}
