//! The magnetic gear puzzle: Baekjoon 14891 and 15662, and SWEA 4013.
//!
//! Gears with eight magnetic teeth stand in a row. A move drives one gear a step, and a turning
//! gear turns its neighbour the opposite way if their touching teeth differ.
//!
//! - [`model`] is the rule: gears, moves and a train that applies them.
//! - [`problem`] reads, writes and scores the judges' formats.
//! - [`solve`] streams an input to its answers, on the tuned path or by a taught method.
//!
//! ```
//! use cogwheel::solve::Solver;
//!
//! let input = "11100111\n10111001\n10101111\n11001001\n3\n2 -1\n4 1\n3 -1\n";
//! for answer in Solver::new().solve(input.as_bytes()) {
//!     assert_eq!(answer?.score, 13);
//! }
//! # Ok::<(), cogwheel::problem::InputError>(())
//! ```
//!
//! The default `cli` feature builds the `cogwheel` command; a library user can turn it off.

// The web page needs only a part of what the command does, whose own build finds any dead code.
#![cfg_attr(all(feature = "check", not(feature = "cli")), allow(dead_code, unused_imports))]

#[cfg(feature = "check")]
mod cases;
#[cfg(feature = "check")]
mod check;
#[cfg(feature = "cli")]
mod cli;
mod engine;
#[cfg(feature = "check")]
mod explain;
#[cfg(feature = "check")]
mod messages;
mod methods;
pub mod model;
#[cfg(feature = "cli")]
mod native;
#[cfg(all(feature = "check", target_arch = "wasm32"))]
mod page;
pub mod problem;
#[cfg(feature = "check")]
mod solutions;
pub mod solve;
#[cfg(test)]
mod testing;
#[cfg(feature = "check")]
mod trace;

/// The `cogwheel` command. It is here for the binary's sake, and is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command;
