//! The learner's source, what is known of its language, and text in, program out.

mod batch;
mod batch_source;
mod error_message;
mod harms;
mod harnessed;
mod hasty;
pub mod headers;
mod idioms;
mod language;
mod languages;
mod note;
mod notebook;
mod plain_errors;
mod run_folder;
mod runnable;
mod source;
pub mod syntax;
mod text_file;
mod toolchain;
mod tools;
mod variant;
mod warm_javac;
mod workbench;

pub use batch::stop_if;
pub use batch_source::blocks;
pub use error_message::{ErrorMessage, lines_named};
use harms::Harms;
pub use harnessed::{Harnessed, Report};
pub use idioms::{Batching, Idioms, Isolation, Place};
pub use language::{Language, is_other_language, judges_limits};
pub use languages::{INPUT_WORDS, LANGUAGES};
pub use run_folder::{Fed, INPUT_FILE, OUTPUT_FILE};
pub use runnable::{Feed, Program};
pub use source::{
    Keeping, Location, MAX_PROGRAM_BYTES, Source, is_note, is_notebook, may_read_input, reads_input,
};
pub use text_file::{read_start, read_text};
pub use toolchain::{Toolchain, undamaged};
pub use variant::Variant;
pub use workbench::{SILENCED, Workbench};
