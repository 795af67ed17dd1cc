//! Test inputs: the designed suite, and seeded ones of any size.

mod dice;
mod seeded;
mod suite;

pub use dice::Dice;
pub use seeded::{Seeded, Shape, random_input};
pub use suite::{suite, with_top_teeth};
