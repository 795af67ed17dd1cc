//! Words that are looked up by an id, which no scan of the source can find.

use super::{causes, error};
use crate::check::diagnose::{Cause, Judgement, Kind, Mistake};
use crate::check::host::End;
use crate::check::judge::{Stage, Verdict};
use crate::check::languages::JudgesRules;
use crate::messages::Lang;
use crate::problem::Problem;

#[test]
fn every_stage_and_mistake_has_a_sentence_and_what_to_do() {
    for lang in [Lang::En, Lang::Ko] {
        for stage in Stage::ALL {
            assert_eq!(lang.text(&format!("stage-{}", stage.id())).lines().count(), 2);
        }
        for mistake in Mistake::ALL {
            assert!(!lang.text(&format!("name-{}", mistake.id())).is_empty());
            assert_eq!(lang.text(&format!("mistake-{}", mistake.id())).lines().count(), 2);
        }
    }
}

#[test]
fn every_cause_has_a_sentence_and_what_to_do() {
    let details = "call class code error fault name problem printed answer tests value given before \
        after made driven expected actual inner own steps gears side reach";
    let judgement =
        Judgement::of(Verdict::WrongAnswer, JudgesRules::PLAIN.limits(Problem::Boj14891));
    for lang in [Lang::En, Lang::Ko] {
        for kind in Kind::ALL {
            let cause = details.split(' ').fold(kind.at(None), |cause, name| cause.with(name, 1));
            let message =
                causes::message(&Cause { end: End::OutOfTime, ..cause }, &judgement, lang);
            assert_eq!(message.lines().count(), 2, "{message}");
        }
    }
}

#[test]
fn a_windows_crash_is_told_in_words() {
    assert!(error::crash("0xC0000005", Lang::En).contains("memory"));
    assert!(error::crash("0xC00000FD", Lang::Ko).contains("스택"));
}
