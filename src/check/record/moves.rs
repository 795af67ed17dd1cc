//! Where one move ends and the next begins.
//!
//! Reading does not tell, since a program may read all its moves first. But some loop or function
//! is entered once for each move, and the gears turn inside it.

use std::ops::Range;

use super::flow::Body;
use super::place::{Place, as_gear, steps_between};
use super::{Flow, RecordedRun, Recording};
use crate::model::Gear;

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
            let Some((read, candidates)) = Self::round_first_turn(place, run, flow) else {
                continue;
            };
            let given = run.trial.input.move_count();
            let is_the_one = |candidate: &Self| {
                let entries = candidate.moves(&run.recording);
                if given > 1 {
                    // Five moves are too few to tell a loop that is one short from one over the gears.
                    entries.len().abs_diff(given) <= usize::from(given > 5)
                } else {
                    candidate.body.is_loop && matches!(&entries[..], [only] if only.start >= read)
                }
            };
            if let found @ Some(_) = candidates.into_iter().find(is_the_one) {
                return found;
            }
        }
        None
    }

    /// For a run of many moves in which fewer turns are made: the outermost loop in which the
    /// gears turn, and how many rounds it makes.
    pub fn of_few_turns(place: &Place, run: &RecordedRun, flow: &Flow) -> Option<(usize, usize)> {
        let turns_of = |gear| {
            let history = place.history(&run.recording, gear);
            let mut states: Vec<Gear> =
                history.iter().filter_map(|(_, teeth)| as_gear(teeth)).collect();
            states.dedup();
            let is_turn = |pair: &&[Gear]| steps_between(pair[0], &pair[1].to_string()).is_some();
            states.windows(2).filter(is_turn).count()
        };
        let are_few = (0..4).map(turns_of).sum::<usize>() < run.trial.input.move_count();
        let (read, candidates) =
            Self::round_first_turn(place, run, flow).filter(|_| are_few && run.is_whole())?;
        candidates.into_iter().filter(|candidate| candidate.body.is_loop).find_map(|candidate| {
            let entries = candidate.moves(&run.recording);
            (entries.first()?.start >= read).then(|| (*candidate.body.lines.start(), entries.len()))
        })
    }

    /// The step that reads the first driven gear, and the bodies round its first change, outermost first.
    fn round_first_turn(
        place: &Place,
        run: &RecordedRun,
        flow: &Flow,
    ) -> Option<(usize, Vec<Self>)> {
        let (case, recording) = (&run.trial.input.cases()[0], &run.recording);
        let driven = case.moves[0].index;
        let history = place.history(recording, driven).into_iter();
        let mut since_read =
            history.skip_while(|(_, teeth)| *teeth != case.gears[driven].to_string());
        let ((read, _), (turn, _)) = (since_read.next()?, since_read.next()?);
        let mut all = Vec::new();
        for call in recording.calls_to(turn).map(|call| &recording.steps[call]) {
            for body in flow.bodies.iter().rev().filter(|body| body.lines.contains(&call.line)) {
                all.push(Self { body: body.clone(), depth: call.depth });
                // A function of one line may be a lambda that the step only stands beside.
                if !body.is_loop && body.lines.start() < body.lines.end() {
                    break;
                }
            }
        }
        all.reverse();
        Some((read, all))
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
