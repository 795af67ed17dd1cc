//! Looking for an input that breaks a program: verdicts, remembered runs, and shrinking.

mod answer_reader;
mod printed;
pub mod probes;
mod shrink;
mod stage;
mod tests_to_pass;
mod trials;
mod user_tests;
mod verdict;

pub use answer_reader::{AnswerReader, Pick};
pub use printed::{Printed, is_same_number, numbers_in};
pub use shrink::{Keep, shrink};
pub use stage::Stage;
pub use tests_to_pass::{Failure, Tests};
pub use trials::{Trial, Trials};
pub use user_tests::{Remark, UserTest};
pub use verdict::{Verdict, same_tokens};
