//! Judging a learner's program, and saying why it fails.
//!
//! Nothing here touches a process, a file, a thread or a clock: see [`host`]. Start reading at
//! [`pipeline`]. A module imports only from those listed before it.

mod error;

pub mod syntax;

pub mod languages;

pub mod host;

pub mod source;

pub mod recognise;

mod build;

pub mod judge;

mod record;

mod diagnose;

mod repair;

mod finding;

mod pipeline;

pub mod report;

#[cfg(all(test, feature = "cli"))]
#[path = "../../tests/pipeline/mod.rs"]
mod tests;

pub use diagnose::Step;
pub use error::{CheckError, Result};
pub use finding::Finding;
pub use pipeline::{Options, Subject, check, look_for_repair, prepare_for};
