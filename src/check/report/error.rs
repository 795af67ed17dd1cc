//! Why a solution was not judged, and how a run ended.

use crate::check::CheckError;
use crate::check::host::{End, Exit, Limits};
use crate::check::languages::LANGUAGES;
use crate::check::source::MAX_PROGRAM_BYTES;
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};

pub fn message(error: &CheckError, lang: Lang) -> String {
    match error {
        CheckError::CannotRead { path, cause } => lang.cannot_read(path, cause),
        CheckError::TooLarge { path, mib } => {
            say!(lang, "check-file-too-large", path = path.display(), mib = mib)
        }
        CheckError::NoTests(path) => say!(lang, "check-no-tests", path = path.display()),
        CheckError::InputDoesNotSuit(problem) => {
            say!(lang, "check-input-does-not-suit", problem = problem)
        }
        CheckError::UnknownLanguage => {
            let known = LANGUAGES.map(|language| format!(".{}", language.extensions[0]));
            say!(lang, "check-unknown-language", known = known.join(" ") + " .md .ipynb")
        }
        CheckError::BlockInOtherLanguage(line) => say!(lang, "check-block-language", line = line),
        CheckError::ProgramTooLarge => {
            say!(lang, "check-program-too-large", kib = MAX_PROGRAM_BYTES >> 10)
        }
        CheckError::NoProgram => say!(lang, "check-no-program"),
        CheckError::BrokenNotebook(cause) => say!(lang, "check-broken-notebook", cause = cause),
        CheckError::NoToolchain { language, tool } => {
            let missing = say!(lang, "check-no-toolchain", tool = tool, language = language);
            let may_have_visual_studio = cfg!(windows) && language.starts_with('C');
            if may_have_visual_studio {
                format!("{missing}. {}", say!(lang, "check-visual-studio"))
            } else {
                missing
            }
        }
        CheckError::BrokenToolchain { language, tool, said } => {
            let broken = say!(lang, "check-broken-toolchain", tool = tool, language = language);
            match said.lines().find(|line| !line.trim().is_empty()) {
                Some(line) => format!("{broken}: {}", shorten(line.trim(), 200)),
                None => broken,
            }
        }
        CheckError::CompilerGaveOut { tool } => say!(lang, "check-compiler-gave-out", tool = tool),
        CheckError::CannotRun { program, cause } => {
            say!(
                lang,
                "check-cannot-run",
                program = program.display(),
                cause = lang.io_error(cause)
            )
        }
        CheckError::TemporaryFolder { path, cause } => {
            say!(
                lang,
                "check-temporary-folder",
                path = path.display(),
                cause = lang.io_error(cause)
            )
        }
        CheckError::NotConfined(language) => say!(lang, "check-not-confined", language = language),
        CheckError::Interrupted | CheckError::PastDeadline => say!(lang, "check-interrupted"),
    }
}

pub fn ending(end: End, limits: Limits, lang: Lang) -> String {
    match end {
        End::Finished => String::new(),
        End::Failed(status) => say!(lang, "end-failed", status = exit_status(status, lang)),
        End::OutOfTime => say!(lang, "end-out-of-time", seconds = limits.time.as_secs_f64()),
        End::Stalled => say!(lang, "end-stalled", seconds = limits.patience.as_secs_f64()),
        End::OutOfMemory => say!(lang, "end-out-of-memory", mib = limits.memory_mib),
        End::Flooded => say!(lang, "end-flooded"),
        End::WroteTooMuch => say!(lang, "end-wrote-too-much", mib = limits.written_mib),
    }
}

/// Which limit, as the catalogues call it.
pub const fn limit(end: End) -> &'static str {
    match end {
        End::Stalled => "waiting",
        End::OutOfMemory => "memory",
        End::Flooded | End::WroteTooMuch => "output",
        End::OutOfTime | End::Finished | End::Failed(_) => "time",
    }
}

fn exit_status(exit: Exit, lang: Lang) -> String {
    match exit {
        Exit::Signal(name) => crash(name, lang),
        // Windows tells of a crash by such a code.
        Exit::Code(code) if code.cast_unsigned() >> 28 == 0xC => crash(&format!("{code:#X}"), lang),
        Exit::Code(code) => say!(lang, "exit-code", code = code),
    }
}

pub(super) fn crash(code: &str, lang: Lang) -> String {
    let cause = match code {
        "SIGSEGV" | "SIGBUS" | "0xC0000005" => "memory",
        "SIGABRT" | "0xC0000409" => "abort",
        "SIGFPE" | "0xC0000094" => "division",
        "0xC00000FD" => "stack",
        "0xC0000374" => "heap",
        "0xC0000135" => "library",
        _ => "other",
    };
    say!(lang, "exit-crash", code = code, cause = cause)
}
