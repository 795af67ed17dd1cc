//! Recording a run, and finding in the recording the program's own gears and the lines that turn them.
//!
//! A copy logs each line that it runs and each change to a variable. It is run on gears that
//! cannot be mistaken for one another, and the variable that holds them is looked for in the log.
//! From then on, any run can be told as a story of moves and turns.

mod discover;
mod fit;
mod flow;
pub mod inputs;
mod moves;
mod place;
mod reading;
mod recorder;
mod recording;
mod slice;
mod story;
mod values;

pub use discover::GearVariable;
pub use flow::{Flow, Line};
pub use reading::{
    Held, SharedRows, emptied, first_made, held_direction, held_locally, line_as_one_item,
    shared_rows, spaces_as_items, turned_line_end, without_zeros, wrong_row,
};
pub use recorder::{Budget, RecordedRun, Recorder};
pub use recording::Recording;
pub use slice::Link;
pub use story::{MadeMove, Story, Turn};
pub use values::values_at;
