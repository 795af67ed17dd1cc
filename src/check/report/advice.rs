//! What to say about the logic: the mistake, the turns that were seen, or where a stage goes wrong.

use crate::check::causes::{Mistake, WrongTurn};
use crate::check::judge::Stage;
use crate::explain::words;
use crate::messages::{Lang, say};
use crate::problem::{Input, Problem};
use crate::trace::{Trace, sign};

pub fn stage_name(stage: Stage, lang: Lang) -> String {
    lang.text(&format!("stage-{}", stage.id()))
}

pub fn mistake_name(mistake: Mistake, lang: Lang) -> String {
    format!("{} ({})", mistake.id(), lang.text(&format!("name-{}", mistake.id())))
}

pub fn of_mistake(mistake: Mistake, lang: Lang) -> String {
    lang.text(&format!("mistake-{}", mistake.id()))
}

pub fn of_wrong_turns(turns: &[WrongTurn], trace: &Trace, lang: Lang) -> String {
    let sentence = |turn: &WrongTurn| {
        let [expected, actual] = [turn.expected, turn.actual].map(sign);
        say!(lang, "report-wrong-turn", gear = turn.index + 1, expected = expected, actual = actual)
    };
    let mut lines: Vec<String> = turns.iter().map(sentence).collect();
    if let Some(step) = trace.steps().next() {
        let driven = step.driven.index;
        // The nearest is the first to go wrong, and the others may only follow it.
        let nearest = turns
            .iter()
            .map(|turn| turn.index)
            .min_by_key(|index| index.abs_diff(driven))
            .unwrap_or(driven);
        let way = words::turn(Some(step.driven.direction), lang);
        let left = if nearest > driven { nearest - 1 } else { nearest };
        lines.push(if nearest == driven {
            say!(lang, "report-observed-driven", gear = driven + 1, way = way)
        } else {
            say!(
                lang,
                "report-observed-advice",
                gear = driven + 1,
                way = way,
                left = left + 1,
                right = left + 2
            )
        });
    }
    lines.join("\n")
}

/// `trace` is the counterexample's failing case.
pub fn of_stage(stage: Stage, input: &Input, trace: &Trace, lang: Lang) -> String {
    let Some(last) = trace.steps().last() else { return String::new() };
    let (index, way) = (last.driven.index, words::turn(Some(last.driven.direction), lang));
    let gear = index + 1;
    match stage {
        Stage::InputOutput => say!(lang, "advice-input-output", problem = input.problem()),
        Stage::Scoring => {
            say!(lang, "advice-scoring", counts = input.problem() == Problem::Boj15662)
        }
        Stage::Turning => {
            let (before, after) = (trace.start()[index], trace.end()[index]);
            say!(
                lang,
                "advice-turning",
                gear = gear,
                moves = trace.steps().len(),
                before = before,
                after = after
            )
        }
        Stage::Spreading if trace.steps().len() > 1 => {
            let first = trace.steps().next().unwrap_or(last);
            say!(lang, "advice-contacts-after-a-turn", gear = first.driven.index + 1)
        }
        Stage::Spreading => say!(lang, "advice-spreading", gear = gear, way = way),
        Stage::BetweenMoves => say!(lang, "advice-between-moves", moves = trace.steps().len()),
        Stage::BetweenCases => say!(lang, "advice-between-cases", cases = input.cases().len()),
    }
}
