//! The learner's source, what is known of its language, and text in, program out.

mod complaint;
pub mod headers;
mod idioms;
mod language;
mod rows;
mod runnable;
mod source;
pub mod syntax;
mod text_file;
mod toolchain;
mod tools;

pub use complaint::{Complaint, lines_named};
pub use idioms::{Batching, Idioms, Packing, Place};
pub use language::{Language, judges_limits};
pub use rows::{LANGUAGES, READING};
pub use runnable::{Fed, Feed, INPUT_FILE, OUTPUT_FILE, Program};
pub use source::Source;
pub use text_file::{read_start, read_text};
pub use toolchain::{Toolchain, undamaged};
