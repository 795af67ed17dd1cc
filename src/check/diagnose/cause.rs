//! What every way of explaining a failure returns.

use std::fmt::Display;

use super::{Mistake, Step};
use crate::check::host::End;
use crate::check::judge::Stage;
use crate::problem::Input;

#[derive(Clone, Debug)]
pub struct Cause {
    pub kind: Kind,
    pub stage: Option<Stage>,
    /// The step that it shows to be wrong.
    pub step: Option<Step>,
    /// Of the learner's source, the likeliest first.
    pub lines: Vec<usize>,
    /// That of the run which shows it, where that may not be the counterexample.
    pub input: Option<Input>,
    /// The move and the gear that go wrong, each counted from 0.
    pub move_index: Option<usize>,
    pub gear: Option<usize>,
    /// The arguments of its message, by their names.
    pub details: Vec<(&'static str, String)>,
    /// Which advice its message gives, if it has several.
    pub hint: Option<&'static str>,
    /// One more line that its message names.
    pub other_line: Option<usize>,
    /// How the run ended, for a message that says so.
    pub end: End,
    /// The variables on its line as the program stops there, such as `n = 4`.
    pub values: Vec<String>,
    /// Whether it was seen in the program's own gears.
    pub is_recorded: bool,
    /// Another cause tells the same fault more exactly, so this one is not told by itself.
    pub is_echo: bool,
}

/// What a learner must see to first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    StopsTheProgram,
    HidesTheAnswer,
    SpoilsTheAnswer,
    BeforeSubmitting,
}

macro_rules! kinds {
    ($($urgency:ident, is_wrapping: $is_wrapping:literal { $($name:ident $id:literal $key:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($($name,)*)*
            Mistake(Mistake),
        }

        impl Kind {
            /// All but the mistakes.
            #[cfg(test)]
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            const fn row(self) -> (&'static str, &'static str, Urgency, bool) {
                match self {
                    $($(Self::$name => ($id, $key, Urgency::$urgency, $is_wrapping),)*)*
                    Self::Mistake(mistake) => {
                        (mistake.id(), "mistake", Urgency::SpoilsTheAnswer, false)
                    }
                }
            }
        }
    };
}

// Each row has the variant, its id in the JSON, and its message's key, less the `cause-`. Variants
// may share an id or a key. Wrapping is a fault of input or output, such as an opened file or a debug
// print, that is set aside in a copy so that the logic can be judged.
kinds! {
    StopsTheProgram, is_wrapping: false {
        CompileError "compile-error" "compile-error",
        MissingHeader "compile-error" "missing-header",
        SourceEncoding "source-encoding" "source-encoding",
        InvisibleCharacter "invisible-character" "invisible-character",
        NoMain "no-main" "no-main",
        NewerJava "newer-java" "newer-java",
        ClangRefuses "clang-refuses" "clang-refuses",
        MissingModule "missing-module" "missing-module",
        UnusedImport "missing-module" "unused-import",
        OtherProblem "other-problem" "other-problem",
        Blocked "blocked" "blocked",
        Crash "crash" "crash",
        StoresNothing "crash" "stores-nothing",
        ReadsEmptyRest "crash" "reads-empty-rest",
        RecursionDepth "recursion-depth" "recursion-depth",
        RecursionLimit "recursion-depth" "recursion-limit",
        EndlessLoop "endless-loop" "endless-loop",
        OverLimit "over-limit" "over-limit",
        TooSlow "too-slow" "too-slow",
    }
    StopsTheProgram, is_wrapping: true {
        ReadsFile "reads-file" "reads-file",
        InputIgnored "input-ignored" "input-ignored",
    }
    HidesTheAnswer, is_wrapping: true {
        WritesFile "no-output" "writes-file",
        DebugOutput "debug-output" "debug-output",
        WordsWithAnswer "debug-output" "words-with-answer",
        Misspelt "debug-output" "misspelt",
        AsCharacter "debug-output" "as-character",
        DecimalPoint "decimal-point" "misspelt",
        CasePrefix "case-prefix" "case-prefix",
        MissingNewline "missing-newline" "missing-newline",
        AfterAnswer "after-answer" "after-answer",
        AnswerInLoop "answer-in-loop" "answer-in-loop",
    }
    HidesTheAnswer, is_wrapping: false {
        NoScore "no-output" "no-score",
        AnswerSkipped "answer-skipped" "answer-skipped",
    }
    SpoilsTheAnswer, is_wrapping: false {
        Repair "repair" "repair",
        Unfinished "unfinished" "unfinished",
        Stub "unfinished" "stub",
        Blanks "unfinished" "blanks",
        TeethMisread "teeth-misread" "teeth-misread",
        TeethAsNumber "teeth-misread" "teeth-as-number",
        TeethOutOfStep "teeth-misread" "teeth-out-of-step",
        SharedTeeth "teeth-misread" "shared-teeth",
        LosesZeros "teeth-misread" "loses-zeros",
        LeftFromLastCase "teeth-misread" "left-from-last-case",
        DirectionAsText "direction-as-text" "direction-as-text",
        DirectionUnread "moves-skipped" "direction-unread",
        TeethDamaged "teeth-damaged" "teeth-damaged",
        NinthBit "teeth-damaged" "ninth-bit",
        MovesSkipped "moves-skipped" "moves-skipped",
        LoopNeverRuns "moves-skipped" "loop-never-runs",
        TurnsOutsideMoves "moves-skipped" "turns-outside-moves",
        WrongGearDriven "wrong-gear-driven" "wrong-gear-driven",
        NeverTurned "never-turned" "wrong-turn",
        TurnsACopy "never-turned" "turns-a-copy",
        DropsResult "never-turned" "drops-result",
        NothingTurns "never-turned" "unfinished",
        SpreadFallsShort "never-turned" "spread-falls-short",
        ShouldStay "should-stay" "wrong-turn",
        PastStillGear "should-stay" "past-still-gear",
        RoundTheEnd "should-stay" "round-the-end",
        WrongWay "wrong-way" "wrong-turn",
        TurnedTwice "turned-twice" "turned-twice",
        FallsThrough "turned-twice" "falls-through",
        ComparedAfterTurning "compared-after-turning" "compared-after-turning",
        ScoreWrong "score-wrong" "score-wrong",
        ScoreOfCharacters "score-wrong" "score-of-characters",
        ScoredEveryMove "score-wrong" "scored-every-move",
        ScoreFromLastCase "score-wrong" "score-from-last-case",
        LongDrift "long-drift" "long-drift",
        UndefinedBehaviour "undefined-behaviour" "undefined-behaviour",
        UnstableOutput "unstable-output" "unstable-output",
        WrongStage "wrong-stage" "wrong-stage",
        Unexplained "unexplained" "unexplained",
    }
    BeforeSubmitting, is_wrapping: false {
        JavaMainClass "java-main-class" "java-main-class",
        JudgeRefuses "judge-refuses" "judge-refuses",
    }
}

impl Kind {
    pub const fn id(self) -> &'static str {
        self.row().0
    }

    pub const fn message_key(self) -> &'static str {
        self.row().1
    }

    pub const fn urgency(self) -> Urgency {
        self.row().2
    }

    pub const fn is_wrapping(self) -> bool {
        self.row().3
    }

    /// Whether a whole repair, if there is one, mends it. That leaves most of the wrapping as it is.
    pub fn is_mended_by_repair(self) -> bool {
        matches!(self, Self::AnswerInLoop | Self::InputIgnored)
            || !self.is_wrapping() && self.urgency() != Urgency::BeforeSubmitting
    }

    /// No few edits mend a program that has this, so none are tried.
    pub const fn is_beyond_repair(self) -> bool {
        self.is_unfinished()
            || matches!(
                self,
                Self::NoScore
                    | Self::UnusedImport
                    | Self::TooSlow
                    | Self::RecursionLimit
                    | Self::OtherProblem
                    | Self::MissingModule
                    | Self::SourceEncoding
                    | Self::UnstableOutput
            )
    }

    pub const fn is_unfinished(self) -> bool {
        matches!(self, Self::Unfinished | Self::Stub | Self::Blanks)
    }

    pub const fn is_misread_gear(self) -> bool {
        matches!(
            self,
            Self::TeethMisread
                | Self::TeethAsNumber
                | Self::TeethOutOfStep
                | Self::SharedTeeth
                | Self::LosesZeros
                | Self::LeftFromLastCase
        )
    }

    /// Whether its lines are only likely to be at fault. Those of the others were seen to do it.
    pub const fn has_suspects(self) -> bool {
        matches!(
            self,
            Self::NeverTurned
                | Self::SpreadFallsShort
                | Self::ShouldStay
                | Self::TurnedTwice
                | Self::TeethDamaged
                | Self::NinthBit
                | Self::WrongWay
                | Self::PastStillGear
                | Self::RoundTheEnd
                | Self::ScoreWrong
                | Self::ScoreOfCharacters
                | Self::DirectionUnread
                | Self::LongDrift
                | Self::TooSlow
                | Self::WrongStage
                | Self::Mistake(_)
        )
    }

    /// At the test that lets an index through, at a parameter, or at the end of a `case`.
    pub const fn is_mended_at_other_line(self) -> bool {
        matches!(self, Self::Crash | Self::TurnsACopy | Self::FallsThrough)
    }

    /// Whether it needs no input to show it.
    pub const fn is_general(self) -> bool {
        self.is_unfinished()
            || matches!(
                self,
                Self::NothingTurns
                    | Self::DropsResult
                    | Self::LoopNeverRuns
                    | Self::DirectionUnread
                    | Self::TurnsOutsideMoves
                    | Self::SharedTeeth
            )
    }

    /// The step that any cause of this kind shows to be wrong.
    const fn step(self) -> Option<Step> {
        match self {
            _ if self.is_misread_gear() => Some(Step::Reading),
            Self::ReadsFile | Self::InputIgnored | Self::DirectionAsText => Some(Step::Reading),
            Self::TurnsACopy | Self::DropsResult | Self::NothingTurns | Self::NinthBit => {
                Some(Step::Turning)
            }
            Self::NoScore
            | Self::AnswerInLoop
            | Self::ScoreWrong
            | Self::ScoreOfCharacters
            | Self::ScoredEveryMove
            | Self::ScoreFromLastCase => Some(Step::Scoring),
            _ => None,
        }
    }

    pub fn at(self, lines: impl IntoIterator<Item = usize>) -> Cause {
        let is_in_the_way = self.is_wrapping() || self.urgency() == Urgency::HidesTheAnswer;
        Cause {
            kind: self,
            stage: is_in_the_way.then_some(Stage::InputOutput),
            step: self.step(),
            lines: lines.into_iter().collect(),
            input: None,
            move_index: None,
            gear: None,
            details: Vec::new(),
            hint: None,
            other_line: None,
            end: End::Finished,
            values: Vec::new(),
            is_recorded: false,
            is_echo: false,
        }
    }

    pub fn in_stage(self, stage: Stage) -> Cause {
        self.at(None).in_stage(stage)
    }
}

impl Cause {
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.details.push((name, value.to_string()));
        self
    }

    /// With a compiler's or a runtime's own words, if there are any.
    pub fn with_error(mut self, error: Option<String>) -> Self {
        self.details.extend(error.map(|error| ("error", error)));
        self
    }

    pub fn with_hint(self, hint: Option<&'static str>) -> Self {
        Self { hint, ..self }
    }

    pub fn in_stage(self, stage: Stage) -> Self {
        Self { stage: Some(stage), ..self }
    }

    pub fn in_step(self, step: Step) -> Self {
        Self { step: Some(step), ..self }
    }

    pub fn on(self, input: &Input) -> Self {
        Self { input: Some(input.clone()), ..self }
    }

    /// Whether it was seen in the driven gear, even if the step at fault is not known.
    pub fn is_of_driven_gear(&self) -> bool {
        self.is_recorded && self.stage == Some(Stage::Turning)
    }

    /// Whether the two are of one part of a program: the score, one gear's turn, or the spread.
    pub fn is_of_part(&self, other: &Self) -> bool {
        let part = |cause: &Self| match cause.stage {
            Some(Stage::BetweenMoves) => Some(Stage::Spreading),
            stage => stage,
        };
        part(self) == part(other)
    }
}

impl From<Mistake> for Cause {
    fn from(mistake: Mistake) -> Self {
        Kind::Mistake(mistake).in_stage(mistake.stage())
    }
}
