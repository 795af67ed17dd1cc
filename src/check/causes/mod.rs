//! Why a program fails. Each file is one way to explain a failure, and returns [`Cause`]s.
//!
//! Every cause rests on a run that shows it. [`outputs`] needs only what a program prints, so it
//! holds for any command. [`examine`] adds what altered copies of a source show.

mod cause;
mod drift;
mod examine;
mod files;
mod form;
mod marked;
mod mistakes;
mod naming;
mod observe;
mod outputs;
mod pattern;
mod prints;
mod rank;
mod reading;
mod sample;
mod sanitize;
mod score;
mod sightings;
pub mod source;
mod stage;
mod stops;
mod suspects;
#[cfg(test)]
mod tests;
mod turns;
mod unwrap;
mod watching;
mod without_line;

pub use cause::{Cause, Kind, Slip, Urgency};
pub use examine::{Examination, Suspect, examine, follow};
pub use mistakes::{Mistake, Model};
pub use observe::WrongTurn;
pub use outputs::Scope;
pub use pattern::Pattern;
pub use rank::rank;
