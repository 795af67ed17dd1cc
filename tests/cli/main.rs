//! The command, driven as a user would. Tests that need more than Rust are ignored, with the
//! reason; `cargo test -- --include-ignored` runs them too.

#[cfg(unix)]
mod accidents;
mod check;
mod claims;
mod code;
#[cfg(unix)]
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod corpus;
mod explain;
mod generate;
mod harness;
mod inside;
mod languages;
mod lines;
#[cfg(unix)]
mod machines;
mod manual;
mod mistakes;
mod notes;
mod repair;
mod repository;
mod solve;
mod stages;
mod study;
mod support;
mod table;
mod truth;
mod unwieldy;
#[cfg(unix)]
mod watch;
mod words;
