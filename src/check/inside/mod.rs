//! Looking inside a program: its own gears, and the line that turned each.
//!
//! A copy logs each line that it runs and each change to a variable. It is run on gears that
//! cannot be mistaken for one another, and the variable that holds them is looked for in the log.
//! From then on, any run can be told as a story of moves and turns.

mod c_variables;
mod discover;
mod flow;
mod instrument;
mod moves;
mod place;
mod reading;
mod recording;
mod story;
mod trail;
mod values;
mod watched_copy;
mod watcher;

pub use discover::Inside;
pub use flow::{Flow, Line};
pub use reading::{lump, turned_line_end};
pub use recording::Recording;
pub use story::{MoveSeen, Story, Turn};
pub use trail::Link;
pub use values::{shown, values_at};
pub use watched_copy::WatchedCopy;
pub use watcher::{Budget, Watched, Watcher};
