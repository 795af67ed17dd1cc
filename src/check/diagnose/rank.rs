//! The one ranking: by what the learner must do first, with each fault told once.

use super::{Cause, Kind, Mistake, Step, Urgency};

pub fn rank(causes: &mut Vec<Cause>) {
    let all = causes.clone();
    causes.retain(|cause| !all.iter().any(|other| replaces(other, cause)));
    for cause in causes.iter_mut() {
        if let Some(deeper) = all.iter().find(|other| explains(other, cause)) {
            cause.is_echo = true;
            if cause.lines.is_empty() {
                cause.lines.clone_from(&deeper.lines);
            }
        }
    }
    let crashes = all.iter().any(|other| other.kind == Kind::Crash);
    causes.sort_by_key(|cause| {
        let urgency = match cause.kind {
            // A misread gear, a wrong gear's number or a blank is what a later crash comes of.
            kind if crashes
                && (kind.is_misread_gear()
                    || kind.is_unfinished()
                    || kind == Kind::WrongGearDriven) =>
            {
                Urgency::StopsTheProgram
            }
            // These can wait until the steps before them are right.
            Kind::NoScore | Kind::DebugOutput => Urgency::SpoilsTheAnswer,
            kind => kind.urgency(),
        };
        let step = cause.step.or(cause.is_of_driven_gear().then_some(Step::Turning));
        let step = step.map_or(Step::ALL.len(), |step| step as usize);
        let stage = cause.stage.map_or(usize::MAX, |stage| stage as usize);
        (urgency, cause.is_echo, cause.kind == Kind::DebugOutput, step, stage, !cause.is_recorded)
    });

    // A repair is the deepest evidence there is, so it leads the faults that it mends.
    let is_repair = |cause: &Cause| cause.kind == Kind::Repair;
    if let Some(place) = causes.iter().position(is_repair) {
        let mut repair = causes.remove(place);
        let first_mended =
            causes.iter().position(|cause| cause.kind.is_mended_by_repair()).unwrap_or(0);
        repair.stage = causes.get(first_mended).and_then(|cause| cause.stage);
        causes.insert(first_mended, repair);
    }
}

/// Whether `cause` adds nothing to `other`.
fn replaces(other: &Cause, cause: &Cause) -> bool {
    match (&other.kind, &cause.kind) {
        (Kind::WrongStage, Kind::WrongStage) | (Kind::Unexplained, _) => false,
        (Kind::NoMain, Kind::NoScore | Kind::Crash) | (Kind::AnswerInLoop, Kind::AnswerSkipped) => {
            true
        }
        // The turning code may well be right.
        (Kind::ScoreWrong | Kind::DirectionUnread, Kind::Mistake(mistake)) => {
            *mistake == Mistake::MovesIgnored
        }
        // The scoring passed its probes, so it is the stray access that spoils this score.
        (Kind::UndefinedBehaviour, Kind::ScoreWrong) => other.stage > cause.stage,
        (kind, Kind::Unexplained) => kind.urgency() != Urgency::BeforeSubmitting,
        (kind, Kind::WrongStage) => {
            other.is_recorded
                || kind.is_unfinished()
                || !kind.is_wrapping() && other.stage == cause.stage
        }
        _ => false,
    }
}

/// Whether `cause` is the fault of `other`, seen from further off.
fn explains(other: &Cause, cause: &Cause) -> bool {
    match (&other.kind, &cause.kind) {
        (
            Kind::SourceEncoding
            | Kind::InvisibleCharacter
            | Kind::NoMain
            | Kind::MissingHeader
            | Kind::NewerJava
            | Kind::ClangRefuses,
            Kind::CompileError,
        ) => cause.lines.is_empty() || cause.lines == other.lines,
        (Kind::Blocked, Kind::CompileError | Kind::Crash)
        | (Kind::TeethAsNumber, Kind::Crash)
        | (Kind::Crash, Kind::UndefinedBehaviour)
        | (Kind::ReadsFile, Kind::Blocked) => cause.lines.first() == other.lines.first(),
        (Kind::MissingModule | Kind::UnusedImport, Kind::CompileError | Kind::Crash)
        | (
            Kind::StoresNothing | Kind::ReadsEmptyRest | Kind::Blanks | Kind::LosesZeros,
            Kind::Crash,
        )
        | (Kind::Unfinished | Kind::Stub | Kind::NothingTurns, Kind::Mistake(_))
        | (Kind::Mistake(_), Kind::LongDrift) => true,
        (Kind::Unfinished | Kind::Stub, Kind::NoScore) => other.step == cause.step,
        (Kind::MovesSkipped, Kind::Mistake(mistake)) => *mistake == Mistake::MovesIgnored,
        (_, Kind::Mistake(_)) => {
            other.is_recorded && other.is_of_part(cause) && !other.lines.is_empty()
        }
        _ => false,
    }
}
