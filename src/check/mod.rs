//! Judging a learner's program, and saying why it fails.
//!
//! A module imports only from those listed before it.

mod error;

mod process;

mod program;

mod recognise;

mod judge;

mod inside;

mod causes;

mod repair;

mod finding;

mod pipeline;

pub mod report;

pub use error::CheckError;
pub use finding::Finding;
pub use judge::{Remark, Tests, UserTest, Verdict};
pub use pipeline::{Options, Progress, check, look_for_repair};
pub use process::{Cancelled, Cores, is_interrupted, is_signalled, set_outdated, stop_on_signals};
pub use program::is_note;
pub use recognise::{Selection, Subject, Target};
