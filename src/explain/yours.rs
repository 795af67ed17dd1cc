//! A learner's gears, for the page to play beside the right ones. `timeline.js` has the same types.

use serde::Serialize;

#[derive(Serialize)]
pub struct Yours {
    /// Whose gears they are, and how they are known.
    pub label: String,
    /// The start, and then each move. The last also stands for any moves after it.
    pub scenes: Vec<YourScene>,
    /// The scene at which they first go wrong.
    pub parting: Option<usize>,
    /// What the program prints, for the end.
    pub printed: String,
}

#[derive(Default, Serialize)]
pub struct YourScene {
    /// After the move. A damaged gear need not have eight teeth, nor only zeros and ones.
    pub gears: Vec<String>,
    pub turns: Vec<YourTurn>,
    /// The lines that the causes name.
    pub blamed: Vec<usize>,
    pub remark: String,
    /// Then the gears are only the last that were seen.
    pub unseen: bool,
}

#[derive(Serialize)]
pub struct YourTurn {
    pub gear: usize,
    pub way: i8,
    /// From the change out to its callers.
    pub lines: Vec<usize>,
}
