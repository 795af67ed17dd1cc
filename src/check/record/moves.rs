//! Where one move ends and the next begins.
//!
//! Reading does not tell, since a program may read all its moves first. But some loop or function
//! is entered once for each move, and the gears turn inside it.

use std::ops::Range;

use super::flow::Body;
use super::place::Place;
use super::{Flow, RecordedRun, Recording};

pub struct MoveLoop {
    pub body: Body,
    depth: usize,
}

impl MoveLoop {
    /// The outermost body round a turn that is entered as often as there are moves, or nearly.
    /// Runs of several moves tell the most, so they should come first.
    pub fn find<'a>(
        place: &Place,
        runs: impl Iterator<Item = &'a RecordedRun>,
        flow: &Flow,
    ) -> Option<Self> {
        for run in runs.filter(|run| run.is_whole()) {
            let case = &run.trial.input.cases()[0];
            let driven = case.moves[0].index;
            let history = place.history(&run.recording, driven);
            let is_as_read =
                |(_, teeth): &(usize, String)| *teeth == case.gears[driven].to_string();
            let Some(read) = history.iter().position(is_as_read) else { continue };
            let Some(&(turn, _)) = history.get(read + 1) else { continue };
            for candidate in Self::all_round(turn, &run.recording, flow) {
                let entries = candidate.moves(&run.recording);
                let is_the_one = if case.moves.len() > 1 {
                    // Five moves are too few to tell a loop that is one short from one over the gears.
                    entries.len().abs_diff(case.moves.len()) <= usize::from(case.moves.len() > 5)
                } else {
                    candidate.body.is_loop
                        && entries.first().is_some_and(|first| first.start >= history[read].0)
                };
                if is_the_one {
                    return Some(candidate);
                }
            }
        }
        None
    }

    /// Outermost first.
    fn all_round(step: usize, recording: &Recording, flow: &Flow) -> Vec<Self> {
        let mut all = Vec::new();
        for call in recording.calls_to(step).map(|call| &recording.steps[call]) {
            for body in flow.bodies.iter().rev().filter(|body| body.lines.contains(&call.line)) {
                all.push(Self { body: body.clone(), depth: call.depth });
                // A function of one line may be a lambda that the step only stands beside.
                if !body.is_loop && body.lines.start() < body.lines.end() {
                    break;
                }
            }
        }
        all.reverse();
        all
    }

    /// The steps of each move that was begun.
    pub fn moves(&self, recording: &Recording) -> Vec<Range<usize>> {
        let Body { lines, is_loop } = &self.body;
        let mut moves: Vec<Range<usize>> = Vec::new();
        let mut is_open = false;
        for (place, step) in recording.steps.iter().enumerate() {
            let is_inside = step.depth == self.depth && lines.contains(&step.line);
            let begins = if *is_loop {
                step.may_begin_round && step.line == *lines.start()
            } else {
                !is_open
            };
            if is_inside && begins {
                moves.push(place..place);
                is_open = true;
            } else if step.depth <= self.depth && !is_inside {
                is_open = false;
            }
            if let (Some(last), true) = (moves.last_mut(), is_open) {
                last.end = place + 1;
            }
        }
        // Python comes to a loop's header once more, to find that it has ended.
        moves.retain(|steps| steps.len() > 1);
        moves
    }
}
