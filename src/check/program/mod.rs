//! The learner's source, what is known of its language, and text in, program out.

mod batch;
mod batch_source;
mod error_message;
mod harms;
pub mod headers;
mod idioms;
mod language;
mod languages;
pub mod note;
mod runnable;
mod source;
pub mod syntax;
mod text_file;
mod toolchain;
mod tools;
mod variant;
mod workbench;

pub use batch::{Batch, Job, Report, stop_if};
pub use batch_source::blocks;
pub use error_message::{ErrorMessage, lines_named};
use harms::Harms;
pub use idioms::{Batching, Idioms, Isolation, Place};
pub use language::{Language, judges_limits};
pub use languages::{INPUT_WORDS, LANGUAGES};
pub use runnable::{Fed, Feed, INPUT_FILE, OUTPUT_FILE, Program};
pub use source::{Location, Source, reads_input};
pub use text_file::{read_start, read_text};
pub use toolchain::{Toolchain, undamaged};
pub use variant::Variant;
pub use workbench::{SILENCED, Workbench};
