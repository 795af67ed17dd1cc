//! Words that are looked up by an id, which no scan of the source can find.

use super::error;
use crate::check::causes::Mistake;
use crate::check::judge::Stage;
use crate::messages::Lang;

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
fn a_windows_crash_is_told_in_words() {
    assert!(error::crash("0xC0000005", Lang::En).contains("memory"));
    assert!(error::crash("0xC00000FD", Lang::Ko).contains("스택"));
}
