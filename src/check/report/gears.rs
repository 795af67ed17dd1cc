//! The first move after which the learner's gears are not the right ones.

use crate::check::diagnose::{Judgement, Kind};
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};
use crate::trace::Trace;

/// As many as fit a terminal's line.
const MOST_GEARS: usize = 4;
/// Fewer than a recording keeps, so that a longer list is seen to go on.
const MOST_TEETH: usize = 10;

pub struct Parting {
    /// For the right row and for the learner's.
    pub labels: [String; 2],
    /// Some neighbouring gears, each as it should be and as it is.
    pub gears: Vec<[String; 2]>,
}

impl Parting {
    pub fn of(judgement: &Judgement, lang: Lang) -> Option<Self> {
        let (story, input) = (judgement.story.as_ref()?, judgement.shown_input()?);
        if judgement.has(Kind::TeethMisread) {
            return None;
        }
        let trace = Trace::new(input.problem(), 1, &input.cases()[story.case]);
        let (step, made, first_wrong) =
            trace.steps().zip(&story.moves).find_map(|(step, made)| {
                let wrong = step
                    .after
                    .iter()
                    .zip(&made.gears)
                    .position(|(right, actual)| right.to_string() != *actual)?;
                Some((step, made, wrong))
            })?;
        let count = step.after.len();
        let first =
            first_wrong.saturating_sub(MOST_GEARS / 2).min(count.saturating_sub(MOST_GEARS));
        let shown = first..count.min(first + MOST_GEARS);
        // The catalogues take 0 for a part that goes without saying.
        let case = if input.cases().len() > 1 { story.case + 1 } else { 0 };
        let from = if count > MOST_GEARS { first + 1 } else { 0 };
        let labels = [
            say!(lang, "parting-right", case = case, number = step.number),
            say!(
                lang,
                "parting-yours",
                variable = shorten(&story.label, 16),
                from = from,
                to = shown.end
            ),
        ];
        let gears = shown
            .map(|index| [step.after[index].to_string(), shorten(&made.gears[index], MOST_TEETH)])
            .collect();
        Some(Self { labels, gears })
    }
}
