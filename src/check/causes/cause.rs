//! What every way of explaining a failure returns.

use super::{Mistake, Pattern, WrongTurn};
use crate::check::judge::Stage;
use crate::check::process::End;
use crate::model::Gear;
use crate::problem::{Input, Problem};

#[derive(Clone, Debug)]
pub struct Cause {
    pub kind: Kind,
    pub stage: Option<Stage>,
    /// Of the learner's source, the likeliest first.
    pub lines: Vec<usize>,
    /// That of the run which shows it, where that may not be the counterexample.
    pub input: Option<Input>,
    /// The move and the gear that go wrong, each counted from 0.
    pub move_index: Option<usize>,
    pub gear: Option<usize>,
    /// The gears that were seen to turn wrongly in that move.
    pub observed: Vec<WrongTurn>,
    pub pattern: Pattern,
    /// Those on its line as the program stops there, such as `n = 4`.
    pub values: Vec<String>,
    /// It is a fault that another cause shows with deeper evidence.
    pub is_echo: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    CompileError(Option<String>),
    SourceEncoding,
    InvisibleCharacter(char),
    NoMain,
    /// It compiles, but not as the judge's version of Java.
    NewerJava(Option<String>),
    /// Clang refuses to fill an array whose size is a variable, as the judge's g++ does not.
    ClangRefuses,
    MissingModule(String),
    OtherProblem(Problem),
    /// With the error that the learner's own run ends in.
    ReadsFile(Option<String>),
    InputIgnored,
    Crash(End, Option<String>),
    /// With the call that allows more depth, where a right program can need it.
    RecursionDepth(Option<&'static str>),
    EndlessLoop,
    OverLimit(End),
    /// It reaches a limit only on a heavy input.
    TooSlow(End),

    WritesFile,
    NoScore,
    DebugOutput,
    WordsWithAnswer,
    Misspelt {
        printed: String,
        answer: u64,
    },
    CasePrefix,
    MissingNewline,
    AfterAnswer(Option<String>),
    AnswerInLoop,
    AnswerSkipped,

    /// An edit with which it passes this many tests.
    Repair(u64),
    Mistake(Mistake),
    /// The value is as in `gears[0] = ['0']`.
    TeethMisread {
        value: String,
        given: Gear,
    },
    TeethDamaged {
        before: String,
        after: String,
    },
    MovesSkipped {
        made: usize,
        given: usize,
    },
    WrongGearDriven {
        driven: usize,
    },
    WrongTurn(WrongTurn, Slip),
    TurnedTwice,
    ComparedAfterTurning {
        inner: usize,
        compared_on: usize,
    },
    /// What it prints, and what its own gears are worth.
    ScoreWrong {
        printed: i64,
        own: u64,
    },
    ScoredEveryMove {
        printed: i64,
        own: u64,
    },
    LongDrift {
        steps: u32,
    },
    /// In the sanitizer's or the compiler's words.
    UndefinedBehaviour(String),
    UnstableOutput,
    /// Nothing is known but the stage, and perhaps what the failures share.
    WrongStage,
    /// Nothing is known but the input.
    Unexplained,

    JavaMainClass(&'static str),
    JudgeRefuses(String),
}

/// What more is known of a wrong turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Unknown,
    /// On this line.
    Turned(usize),
    /// No input enters the branch that would turn it.
    DeadBranch,
    PastStillGear,
    /// The gear at the other end of the row pulls it.
    RoundTheEnd,
    /// As the neighbour that pulls it.
    SameWay,
}

/// What a learner must see to first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    StopsTheProgram,
    HidesTheAnswer,
    SpoilsTheAnswer,
    BeforeSubmitting,
}

/// What a kind has to do with the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// It can be set aside, and the rest judged without it.
    Wrapping,
    Logic,
}

impl Kind {
    pub fn id(&self) -> &'static str {
        self.row().0
    }

    pub fn urgency(&self) -> Urgency {
        self.row().1
    }

    pub fn is_wrapping(&self) -> bool {
        self.row().2 == Layer::Wrapping
    }

    fn row(&self) -> (&'static str, Urgency, Layer) {
        let stops = |id| (id, Urgency::StopsTheProgram, Layer::Logic);
        let hides = |id| (id, Urgency::HidesTheAnswer, Layer::Wrapping);
        let spoils = |id| (id, Urgency::SpoilsTheAnswer, Layer::Logic);
        let remark = |id| (id, Urgency::BeforeSubmitting, Layer::Logic);
        match self {
            Self::CompileError(_) => stops("compile-error"),
            Self::SourceEncoding => stops("source-encoding"),
            Self::InvisibleCharacter(_) => stops("invisible-character"),
            Self::NoMain => stops("no-main"),
            Self::NewerJava(_) => stops("newer-java"),
            Self::ClangRefuses => stops("clang-refuses"),
            Self::MissingModule(_) => stops("missing-module"),
            Self::OtherProblem(_) => stops("other-problem"),
            Self::ReadsFile(_) => ("reads-file", Urgency::StopsTheProgram, Layer::Wrapping),
            Self::InputIgnored => ("input-ignored", Urgency::StopsTheProgram, Layer::Wrapping),
            Self::Crash(..) => stops("crash"),
            Self::RecursionDepth(_) => stops("recursion-depth"),
            Self::EndlessLoop => stops("endless-loop"),
            Self::OverLimit(_) => stops("over-limit"),
            Self::TooSlow(_) => stops("too-slow"),
            Self::WritesFile => hides("no-output"),
            Self::NoScore => ("no-output", Urgency::HidesTheAnswer, Layer::Logic),
            Self::Misspelt { printed, .. } if printed.contains('.') => hides("decimal-point"),
            Self::DebugOutput | Self::WordsWithAnswer | Self::Misspelt { .. } => {
                hides("debug-output")
            }
            Self::CasePrefix => hides("case-prefix"),
            Self::MissingNewline => hides("missing-newline"),
            Self::AfterAnswer(_) => hides("after-answer"),
            Self::AnswerInLoop => hides("answer-in-loop"),
            Self::AnswerSkipped => ("answer-skipped", Urgency::HidesTheAnswer, Layer::Logic),
            Self::Repair(_) => spoils("repair"),
            Self::Mistake(mistake) => spoils(mistake.id()),
            Self::TeethMisread { .. } => spoils("teeth-misread"),
            Self::TeethDamaged { .. } => spoils("teeth-damaged"),
            Self::MovesSkipped { .. } => spoils("moves-skipped"),
            Self::WrongGearDriven { .. } => spoils("wrong-gear-driven"),
            Self::WrongTurn(_, Slip::SameWay) => spoils("wrong-way"),
            Self::WrongTurn(turn, _) => spoils(turn.id()),
            Self::TurnedTwice => spoils("turned-twice"),
            Self::ComparedAfterTurning { .. } => spoils("compared-after-turning"),
            Self::ScoreWrong { .. } | Self::ScoredEveryMove { .. } => spoils("score-wrong"),
            Self::LongDrift { .. } => spoils("long-drift"),
            Self::UndefinedBehaviour(_) => spoils("undefined-behaviour"),
            Self::UnstableOutput => spoils("unstable-output"),
            Self::WrongStage => spoils("wrong-stage"),
            Self::Unexplained => spoils("unexplained"),
            Self::JavaMainClass(_) => remark("java-main-class"),
            Self::JudgeRefuses(_) => remark("judge-refuses"),
        }
    }

    pub fn at(self, lines: impl IntoIterator<Item = usize>) -> Cause {
        let is_in_the_way = self.is_wrapping() || self.urgency() == Urgency::HidesTheAnswer;
        Cause {
            stage: is_in_the_way.then_some(Stage::InputOutput),
            kind: self,
            lines: lines.into_iter().collect(),
            input: None,
            move_index: None,
            gear: None,
            observed: Vec::new(),
            pattern: Pattern::default(),
            values: Vec::new(),
            is_echo: false,
        }
    }

    pub fn in_stage(self, stage: Stage) -> Cause {
        Cause { stage: Some(stage), ..self.at(None) }
    }
}

impl Cause {
    /// Whether it was seen in the program's own variables.
    pub fn is_seen_inside(&self) -> bool {
        let is_about_score =
            matches!(self.kind, Kind::ScoreWrong { .. } | Kind::ScoredEveryMove { .. });
        let is_about_gears = self.move_index.is_some()
            || matches!(self.kind, Kind::TeethMisread { .. } | Kind::MovesSkipped { .. });
        (is_about_score || is_about_gears) && self.input.is_some()
    }

    /// Whether the two are of one part of a program: the score, one gear's turn, or the spread.
    pub fn is_of_part(&self, other: &Self) -> bool {
        let part = |cause: &Self| cause.stage.map(|stage| stage.min(Stage::Spreading));
        part(self) == part(other)
    }

    /// A repair is made on the unwrapped text, and leaves most of the wrapping as it is.
    pub fn is_mended_by_repair(&self) -> bool {
        match &self.kind {
            Kind::AnswerInLoop | Kind::InputIgnored => true,
            kind => !kind.is_wrapping() && kind.urgency() != Urgency::BeforeSubmitting,
        }
    }
}

impl From<Mistake> for Cause {
    fn from(mistake: Mistake) -> Self {
        Kind::Mistake(mistake).in_stage(mistake.stage())
    }
}
