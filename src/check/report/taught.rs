//! The deepest help, where no edit is found: the first wrong step, as a taught solution has it.

use super::Style;
use crate::check::diagnose::{Kind, Unfollowed};
use crate::check::judge::Stage;
use crate::check::repair::Outcome;
use crate::check::{Finding, Step};
use crate::messages::say;
use crate::solutions;

pub struct Taught {
    pub title: String,
    pub code: String,
    /// For a step that the learner has not tried yet: the words that say where to find this.
    pub pointer: Option<String>,
}

impl Taught {
    pub fn of(finding: &Finding, Style { lang, hides_repair, .. }: Style) -> Option<Self> {
        let judgement = finding.judged().filter(|_| !hides_repair)?;
        let cause = judgement.causes.iter().find(|cause| cause.kind.is_mended_by_repair())?;
        let is_untried = cause.kind.is_unfinished();
        match finding.repair {
            Some(Outcome::Found(_) | Outcome::Partial(..)) => return None,
            // A search is still to come, or was not asked for.
            None if finding.can_be_repaired() || judgement.copy.is_none() && !is_untried => {
                return None;
            }
            _ => {}
        }
        let step = cause.step.or(match cause.stage.filter(|_| cause.kind.has_suspects()) {
            _ if cause.kind == Kind::DirectionUnread => Some(Step::Reading),
            Some(Stage::Turning) => Some(Step::Turning),
            Some(Stage::Spreading) => Some(Step::Spreading),
            Some(Stage::Scoring) if judgement.unfollowed == Some(Unfollowed::NeverHeld) => {
                Some(Step::Reading)
            }
            _ => None,
        })?;
        let written_in = judgement.source.as_ref()?.language.taught_in;
        let (option, language) = (written_in.id(), written_in.name());
        let problem = finding.problem;
        let command =
            format!("cogwheel code --step {} --in {option} --problem {problem}", step.id());
        Some(Self {
            title: say!(lang, "repair-taught", language = language),
            code: solutions::step(step, problem, written_in, lang),
            pointer: is_untried.then(|| say!(lang, "repair-taught-on-request", command = command)),
        })
    }
}
