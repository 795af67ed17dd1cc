//! Each hint in words: what is wrong, and the one thing to do about it.

use crate::check::causes::{Hint, HintKind};
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};

/// `file` is the learner's name for the source.
pub fn message(hint: &Hint, file: &str, lang: Lang) -> String {
    // The catalogues take line 0 for none.
    let line = hint.line.unwrap_or(0);
    match &hint.kind {
        HintKind::OtherProblem(problem) => say!(lang, "hint-other-problem", problem = problem),
        HintKind::NoMain => say!(lang, "hint-no-main"),
        HintKind::ReadsFile => say!(lang, "hint-reads-file", line = line),
        HintKind::WritesFile => say!(lang, "hint-writes-file", line = line),
        HintKind::NoOutput => say!(lang, "hint-no-output"),
        HintKind::DebugOutput => say!(lang, "hint-debug-output", line = line),
        HintKind::GluedDigits { printed, answer } => {
            say!(lang, "hint-glued-digits", printed = shorten(printed, 40), answer = answer)
        }
        HintKind::DecimalPoint { printed, answer } => {
            say!(lang, "hint-decimal-point", printed = shorten(printed, 40), answer = answer)
        }
        HintKind::CasePrefix => say!(lang, "hint-case-prefix"),
        HintKind::MissingNewline => say!(lang, "hint-missing-newline"),
        HintKind::AfterAnswer => say!(lang, "hint-after-answer"),
        HintKind::UnstableOutput => say!(lang, "hint-unstable-output"),
        HintKind::RecursionDepth { remedy: Some(call) } => {
            say!(lang, "hint-recursion-limit", call = call)
        }
        HintKind::RecursionDepth { remedy: None } => {
            say!(lang, "hint-recursion-depth", line = line)
        }
        HintKind::LongDrift { index, steps } => {
            say!(lang, "hint-long-drift", gear = index + 1, steps = steps)
        }
        HintKind::UndefinedBehaviour { fault, is_on_counterexample } => {
            let evidence = format!("{file}:{line}: {}", shorten(fault, 200));
            say!(lang, "hint-undefined-behaviour", here = is_on_counterexample, evidence = evidence)
        }
        HintKind::SourceEncoding => say!(lang, "hint-source-encoding"),
        HintKind::InvisibleCharacter(letter) => {
            say!(
                lang,
                "hint-invisible-character",
                line = line,
                code = format!("U+{:04X}", u32::from(*letter))
            )
        }
        HintKind::JavaMainClass(class) => say!(lang, "hint-java-main-class", class = class),
        HintKind::JudgeRefuses(name) => say!(lang, "hint-judge-refuses", name = name, line = line),
    }
}

pub fn next_step(hint: &Hint, lang: Lang) -> String {
    let step = lang.text(&format!("next-{}", hint.kind.id()));
    say!(lang, "next-at-line", step = step, line = hint.line.unwrap_or(0))
}
