//! Why a program fails. Each file is one way to explain a failure, and returns [`Cause`]s.
//!
//! Every cause rests on a run that shows it. [`outputs`] needs only what a program prints, so it
//! holds for any command. [`unwrap`] and [`seen`] add what altered copies of a source show,
//! and [`examine`](fn@examine) takes the steps in order.

mod cause;
mod drift;
mod examine;
mod form;
mod mistakes;
mod naming;
mod observe;
mod outputs;
mod pattern;
mod rank;
mod sanitize;
mod seen;
pub mod source;
mod stage;
mod stops;
#[cfg(test)]
mod tests;
mod unwrap;
mod without_line;

pub use cause::{Cause, Kind, Slip, Urgency};
pub use examine::{Examination, Suspect, examine, follow};
pub use mistakes::{Mistake, Model};
pub use observe::WrongTurn;
pub use outputs::Scope;
pub use pattern::Pattern;
pub use rank::rank;
