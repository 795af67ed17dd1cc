//! Test inputs: the designed suite, many small varied ones, and seeded ones of any size.

mod dice;
mod seeded;
mod suite;
#[cfg(test)]
mod tests;
mod varied;

pub use dice::Dice;
pub use seeded::{Seeded, Shape, random_input};
pub use suite::{locked_train, suite};
pub use varied::varied_inputs;
