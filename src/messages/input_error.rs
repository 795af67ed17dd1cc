//! An input error in the user's language.

use std::io;
use std::path::Path;

use super::terminal::{printable, shorten};
use super::{Lang, say};
use crate::model::ParseGearError;
use crate::problem::{Fault, InputError, Layout};

impl Lang {
    pub fn cannot_read(self, path: &Path, cause: &io::Error) -> String {
        say!(self, "cannot-read", path = path.display(), cause = self.io_error(cause))
    }

    /// The system words its errors in English, whatever the locale.
    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => say!(self, "io-not-found"),
            io::ErrorKind::PermissionDenied => say!(self, "io-permission-denied"),
            io::ErrorKind::IsADirectory => say!(self, "io-is-a-folder"),
            io::ErrorKind::NotADirectory => say!(self, "io-not-a-folder"),
            io::ErrorKind::StorageFull => say!(self, "io-storage-full"),
            io::ErrorKind::ReadOnlyFilesystem => say!(self, "io-read-only"),
            _ => error.to_string(),
        }
    }

    /// The line, the cause and the offending text.
    pub fn input_error(self, error: &InputError) -> String {
        let place = error.line.map(|line| say!(self, "at-line", line = line));
        let text = printable(shorten(&error.text, 60));
        let text = (!text.is_empty()).then(|| format!("\"{text}\""));
        let parts: Vec<String> =
            [place, Some(self.fault(&error.fault)), text].into_iter().flatten().collect();
        parts.join(": ")
    }

    fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Io(error) => say!(self, "fault-io", cause = self.io_error(error)),
            Fault::Empty => say!(self, "fault-empty"),
            Fault::TokenTooLong => say!(self, "fault-token-too-long"),
            Fault::Gear { number, cause: ParseGearError::Tooth } => {
                say!(self, "fault-tooth", gear = number)
            }
            Fault::Gear { number, cause: ParseGearError::Length(teeth) } => {
                say!(self, "fault-tooth-count", gear = number, teeth = teeth)
            }
            Fault::GearInHeading => say!(self, "fault-gear-in-heading"),
            Fault::GearAsList => say!(self, "fault-gear-as-list"),
            Fault::SourceCode => say!(self, "fault-source-code"),
            Fault::CaseCountMissing => say!(self, "fault-case-count-missing"),
            Fault::NotACount(item) => say!(self, "fault-not-a-count", item = item),
            Fault::CountOutOfRange { item, min, max } => {
                say!(self, "fault-count-out-of-range", item = item, min = min, max = max)
            }
            Fault::TooFew { item, declared, found } => {
                say!(self, "fault-too-few", item = item, declared = declared, found = found)
            }
            Fault::TooMany { item, declared } => {
                say!(self, "fault-too-many", item = item, declared = declared)
            }
            Fault::GearNumber(gears) => say!(self, "fault-gear-number", gears = gears),
            Fault::Direction => say!(self, "fault-direction"),
            Fault::HalfMove => say!(self, "fault-half-move"),
            Fault::Stray => say!(self, "fault-stray"),
            Fault::TrainTooLong(gears) => say!(self, "fault-train-too-long", gears = gears),
            Fault::Layout(Layout::NotAscii) => say!(self, "strict-not-ascii"),
            Fault::Layout(Layout::CarriageReturn) => say!(self, "strict-carriage-return"),
            Fault::Layout(Layout::NoFinalNewline) => say!(self, "strict-no-final-newline"),
            Fault::Layout(Layout::Extra) => say!(self, "strict-extra"),
            Fault::Layout(Layout::Differs(exact)) => say!(self, "strict-differs", exact = exact),
        }
    }
}
