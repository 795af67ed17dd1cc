//! What there is to say about a program besides its logic.

use crate::problem::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub kind: HintKind,
    /// Of the learner's source, from 1.
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintKind {
    OtherProblem(Problem),
    NoMain,
    ReadsFile,
    WritesFile,
    NoOutput,
    DebugOutput,
    GluedDigits {
        printed: String,
        answer: u64,
    },
    DecimalPoint {
        printed: String,
        answer: u64,
    },
    CasePrefix,
    MissingNewline,
    AfterAnswer,
    UnstableOutput,
    /// With the call that allows more depth, where a right program can need it.
    RecursionDepth {
        remedy: Option<&'static str>,
    },
    LongDrift {
        index: usize,
        steps: u32,
    },
    /// In the sanitizer's or the compiler's words.
    UndefinedBehaviour {
        fault: String,
        is_on_counterexample: bool,
    },
    SourceEncoding,
    InvisibleCharacter(char),
    JavaMainClass(&'static str),
    JudgeRefuses(String),
}

impl HintKind {
    pub const fn id(&self) -> &'static str {
        match self {
            Self::OtherProblem(_) => "other-problem",
            Self::NoMain => "no-main",
            Self::ReadsFile => "reads-file",
            Self::WritesFile | Self::NoOutput => "no-output",
            Self::DebugOutput | Self::GluedDigits { .. } => "debug-output",
            Self::DecimalPoint { .. } => "decimal-point",
            Self::CasePrefix => "case-prefix",
            Self::MissingNewline => "missing-newline",
            Self::AfterAnswer => "after-answer",
            Self::UnstableOutput => "unstable-output",
            Self::RecursionDepth { .. } => "recursion-depth",
            Self::LongDrift { .. } => "long-drift",
            Self::UndefinedBehaviour { .. } => "undefined-behaviour",
            Self::SourceEncoding => "source-encoding",
            Self::InvisibleCharacter(_) => "invisible-character",
            Self::JavaMainClass(_) => "java-main-class",
            Self::JudgeRefuses(_) => "judge-refuses",
        }
    }

    /// Whether it is something that was set aside in order to judge the logic.
    pub const fn is_wrapping(&self) -> bool {
        matches!(
            self,
            Self::ReadsFile
                | Self::WritesFile
                | Self::DebugOutput
                | Self::GluedDigits { .. }
                | Self::DecimalPoint { .. }
                | Self::CasePrefix
                | Self::MissingNewline
                | Self::AfterAnswer
        )
    }

    /// Whether it is about submitting, and explains no failure here.
    pub const fn is_remark(&self) -> bool {
        matches!(self, Self::JavaMainClass(_) | Self::JudgeRefuses(_))
    }

    pub const fn at(self, line: Option<usize>) -> Hint {
        Hint { kind: self, line }
    }
}

impl From<HintKind> for Hint {
    fn from(kind: HintKind) -> Self {
        kind.at(None)
    }
}
