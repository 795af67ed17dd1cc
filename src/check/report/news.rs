//! What has become right since the last save.

use crate::check::Finding;
use crate::check::diagnose::Judgement;
use crate::check::judge::{Stage, Verdict};
use crate::messages::{Lang, say};

pub fn since(earlier: &Finding, now: &Finding, lang: Lang) -> Option<String> {
    let (earlier, now) = (earlier.judged()?, now.judged()?);
    let mut parts = Vec::new();
    if earlier.verdict == Verdict::CompileError && now.verdict != Verdict::CompileError {
        parts.push("compile-error");
    }
    if earlier.verdict == Verdict::RuntimeError && now.on_retry == Some(Verdict::WrongAnswer) {
        parts.push("crash");
    }
    for stage in Stage::ALL {
        if is_blamed(earlier, stage) && !is_blamed(now, stage) && gets_past(now, stage) {
            parts.push(stage.id());
        }
    }
    if now.on_retry == Some(Verdict::Accepted) {
        parts.push("last-input");
    }
    let parts: Vec<_> = parts.iter().map(|part| say!(lang, "repair-part", part = part)).collect();
    (!parts.is_empty()).then(|| say!(lang, "watch-mended", parts = parts.join(", ")))
}

fn is_blamed(judgement: &Judgement, stage: Stage) -> bool {
    judgement.causes.iter().any(|cause| cause.stage == Some(stage))
}

/// A cause can also vanish because a new fault hides it.
fn gets_past(judgement: &Judgement, stage: Stage) -> bool {
    judgement.logic == Some(Verdict::Accepted) || judgement.first_wrong_stage() > Some(stage)
}
