//! The command, driven as a user would. Tests that need more than Rust are ignored, with the
//! reason; `cargo test -- --include-ignored` runs them too.

#[cfg(unix)]
mod accidents;
mod check;
mod claims;
mod code;
mod explain;
mod generate;
mod harm;
mod harness;
mod inside;
mod languages;
mod lines;
#[cfg(unix)]
mod machines;
mod manual;
mod mistakes;
mod repair;
mod repository;
mod solve;
mod stages;
mod support;
mod truth;
mod unwieldy;
mod words;
