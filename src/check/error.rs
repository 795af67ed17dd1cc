//! Why a solution could not be judged. None of these is the learner's program's fault.

use std::io;
use std::path::PathBuf;

use crate::problem::Problem;

pub type Result<T> = std::result::Result<T, CheckError>;

#[derive(Debug)]
pub enum CheckError {
    CannotRead {
        path: PathBuf,
        cause: io::Error,
    },
    TooLarge {
        path: PathBuf,
        mib: usize,
    },
    ProgramTooLarge,
    NoTests(PathBuf),
    UnknownLanguage,
    /// A note's solution, which starts on this line.
    BlockInOtherLanguage(usize),
    /// In a note or a notebook.
    NoProgram,
    BrokenNotebook(serde_json::Error),
    /// The input that was asked about has a number of gears that this problem has not.
    InputDoesNotSuit(Problem),
    NoToolchain {
        language: &'static str,
        tool: String,
    },
    /// It cannot build even a program that does nothing.
    BrokenToolchain {
        language: &'static str,
        tool: String,
        said: String,
    },
    /// The compiler itself ran out of time or memory.
    CompilerGaveOut {
        tool: String,
    },
    CannotRun {
        program: PathBuf,
        cause: io::Error,
    },
    TemporaryFolder {
        path: PathBuf,
        cause: io::Error,
    },
    /// A source in this language was found in a folder, and is not trusted to run unconfined.
    NotConfined(&'static str),
    /// The time for a repair is up.
    PastDeadline,
    /// By Ctrl-C, or because the result is no longer wanted.
    Interrupted,
}
