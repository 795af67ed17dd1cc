//! Looking for an input that breaks a program: verdicts, remembered runs, and shrinking.

mod judge;
mod printed;
mod reading;
mod shrink;
mod trials;
mod user_tests;
mod verdict;

pub use judge::{Failure, Tests};
pub use printed::Printed;
pub use reading::{Pick, Reading};
pub use shrink::{Keep, shrink};
pub use trials::{Trial, Trials};
pub use user_tests::{Remark, UserTest};
pub use verdict::{Verdict, same_tokens};
