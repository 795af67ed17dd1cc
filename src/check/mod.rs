//! Judging a learner's program, and saying why it fails.
//!
//! A module imports only from those listed before it.

mod trouble;

mod process;

mod program;

mod recognise;

mod search;

mod diagnose;

mod repair;

mod finding;

mod evidence;

mod pipeline;

pub mod report;

pub use finding::Finding;
pub use pipeline::{Options, Progress, check, look_for_repair};
pub use process::{Cancelled, Cores, is_interrupted, stop_on_signals};
pub use recognise::{Selection, Subject, Target};
pub use search::{Remark, Tests, UserTest, Verdict};
pub use trouble::Trouble;
