//! The trace for other programs, with each step's range expanded to a turn for every gear.

use serde::{Serialize, Serializer};

use crate::model::Gear;
use crate::trace::{Trace, sign};

#[derive(Serialize)]
struct Document<'a> {
    problem: &'static str,
    cases: Vec<Case<'a>>,
}

#[derive(Serialize)]
struct Case<'a> {
    gears: Gears<'a>,
    score: u64,
    steps: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Step<'a> {
    gear: usize,
    direction: i8,
    turns: Vec<i8>,
    gears: Gears<'a>,
}

/// Serialises as an array of eight-digit strings.
pub struct Gears<'a>(pub &'a [Gear]);

impl Serialize for Gears<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Gear::to_string))
    }
}

pub fn render(traces: &[Trace]) -> String {
    let cases = traces.iter().map(|trace| {
        let steps = trace.steps().map(|step| Step {
            gear: step.driven.index + 1,
            direction: step.driven.direction.sign(),
            turns: (0..step.after.len()).map(|index| sign(step.turn(index))).collect(),
            gears: Gears(step.after),
        });
        Case { gears: Gears(trace.start()), score: trace.score(), steps: steps.collect() }
    });
    let document = Document { problem: traces[0].problem.id(), cases: cases.collect() };
    serde_json::to_string(&document).expect("plain data") + "\n"
}
