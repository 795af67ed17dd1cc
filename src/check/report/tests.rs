//! Words that are looked up by an id, which no scan of the source can find.

use super::{advice, error, hints};
use crate::check::causes::{HintKind, Mistake};
use crate::check::judge::Stage;
use crate::messages::Lang;
use crate::problem::Problem;

fn every_kind_of_hint() -> Vec<HintKind> {
    let text = || "x".to_owned();
    let kinds = vec![
        HintKind::OtherProblem(Problem::Boj15662),
        HintKind::NoMain,
        HintKind::ReadsFile,
        HintKind::WritesFile,
        HintKind::NoOutput,
        HintKind::DebugOutput,
        HintKind::GluedDigits { printed: text(), answer: 0 },
        HintKind::DecimalPoint { printed: text(), answer: 0 },
        HintKind::CasePrefix,
        HintKind::MissingNewline,
        HintKind::AfterAnswer,
        HintKind::UnstableOutput,
        HintKind::RecursionDepth { remedy: None },
        HintKind::LongDrift { index: 0, steps: 9 },
        HintKind::UndefinedBehaviour { fault: text(), is_on_counterexample: true },
        HintKind::SourceEncoding,
        HintKind::InvisibleCharacter('\u{a0}'),
        HintKind::JavaMainClass("Main"),
        HintKind::JudgeRefuses(text()),
    ];
    let declared = include_str!("../causes/hint.rs")
        .split("pub enum HintKind {")
        .nth(1)
        .unwrap()
        .split("\n}")
        .next()
        .unwrap();
    let is_variant = |line: &&str| {
        line.strip_prefix("    ").is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    assert_eq!(kinds.len(), declared.lines().filter(is_variant).count());
    kinds
}

#[test]
fn every_hint_has_its_words_and_its_row_in_the_manual() {
    for kind in every_kind_of_hint() {
        assert!(
            include_str!("../../../docs/checking.md").contains(&format!("| `{}` |", kind.id())),
            "{kind:?}"
        );
        for (line, lang) in [(None, Lang::En), (Some(7), Lang::Ko)] {
            let hint = kind.clone().at(line);
            assert!(!hints::message(&hint, "a.c", lang).is_empty());
            let never_leads = kind.is_remark()
                || matches!(kind, HintKind::LongDrift { .. } | HintKind::UndefinedBehaviour { .. });
            assert!(never_leads || !hints::next_step(&hint, lang).is_empty());
        }
    }
}

#[test]
fn every_stage_and_mistake_has_its_words() {
    for lang in [Lang::En, Lang::Ko] {
        for stage in Stage::ALL {
            assert_ne!(advice::stage_name(stage, lang), lang.text(&format!("next-{}", stage.id())));
        }
        for &mistake in Mistake::ALL {
            assert!(advice::mistake_name(mistake, lang).len() > mistake.id().len() + 3);
            assert_eq!(advice::of_mistake(mistake, lang).lines().count(), 2);
        }
    }
}

#[test]
fn a_windows_crash_is_told_in_words() {
    assert!(error::crash("0xC0000005", Lang::En).contains("memory"));
    assert!(error::crash("0xC00000FD", Lang::Ko).contains("스택"));
}
