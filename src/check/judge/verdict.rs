//! What the judge says of a run.

use crate::check::host::{End, Run};
use crate::check::languages::LANGUAGES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn of(run: &Run, expected: &str) -> Self {
        // A runtime may run out of memory before our own limit is reached.
        let mut out_of_memory = LANGUAGES.iter().map(|language| language.errors.out_of_memory);
        match run.end {
            End::Finished if same_tokens(&run.stdout, expected) => Self::Accepted,
            End::Finished => Self::WrongAnswer,
            End::Failed(_) if out_of_memory.any(|words| run.stderr.contains(words)) => {
                Self::MemoryLimit
            }
            End::Failed(_) => Self::RuntimeError,
            End::OutOfTime | End::Stalled => Self::TimeLimit,
            End::OutOfMemory => Self::MemoryLimit,
            End::Flooded | End::WroteTooMuch => Self::OutputLimit,
        }
    }

    /// Whether it comes without waiting for a limit, so that more runs are cheap.
    pub const fn is_within_limits(self) -> bool {
        matches!(self, Self::Accepted | Self::WrongAnswer | Self::RuntimeError)
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}
