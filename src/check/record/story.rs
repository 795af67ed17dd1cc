//! One case as the program carried it out: which gear turned, which way, on which line.

use std::ops::Range;

use super::place::{History, as_gear, steps_between};
use super::recording::Variable;
use super::{GearVariable, RecordedRun, Recording};
use crate::model::{Direction, Gear};

/// More rotations of one gear in one move are taken for the steps of a single shift.
const MOST_SEPARATE_TURNS: usize = 3;

#[derive(Clone)]
pub struct Story {
    pub variable: String,
    /// The same, with the index that moves if the teeth do not.
    pub label: String,
    /// Its place in the input.
    pub case: usize,
    /// The teeth as the first move finds them, from 12 o'clock, damaged or not.
    pub start: Vec<String>,
    /// Those that it finished.
    pub moves: Vec<MadeMove>,
    /// How many it never began, although it gave an answer.
    pub moves_skipped: usize,
    pub(super) first_step: usize,
}

#[derive(Clone)]
pub struct MadeMove {
    /// After it.
    pub gears: Vec<String>,
    /// In the order that they were made. That of a gear like `00000000` cannot be seen.
    pub turns: Vec<Turn>,
    /// For each gear, the steps that changed it.
    pub changes: Vec<Vec<usize>>,
    pub steps: Range<usize>,
}

#[derive(Clone)]
pub struct Turn {
    pub gear: usize,
    pub direction: Direction,
    /// From the change out to its callers.
    pub lines: Vec<usize>,
    pub step: usize,
}

impl Story {
    pub(super) fn of(gears: &GearVariable, run: &RecordedRun, case_index: usize) -> Option<Self> {
        let (recording, cases) = (&run.recording, run.trial.input.cases());
        let case = &cases[case_index];
        let histories: Vec<History> =
            (0..case.gears.len()).map(|gear| gears.place.history(recording, gear)).collect();
        let before = |step: usize| -> Option<Vec<String>> {
            let state = |history: &History| {
                history.iter().rfind(|(at, _)| *at < step).map(|(_, teeth)| teeth.clone())
            };
            histories.iter().map(state).collect()
        };
        let (end, has_finished) = (recording.steps.len(), run.is_whole());

        let earlier_moves: usize = cases[..case_index].iter().map(|case| case.moves.len()).sum();
        let mut ranges = match &gears.move_loop {
            Some(move_loop) => move_loop.moves(recording).into_iter().skip(earlier_moves).collect(),
            // No loop was found because nothing was ever seen to turn.
            None if cases.len() == 1
                && has_finished
                && before(end)?.iter().map(|teeth| as_gear(teeth)).eq(case
                    .gears
                    .iter()
                    .copied()
                    .map(Some)) =>
            {
                vec![end..end; case.moves.len()]
            }
            None => return None,
        };
        ranges.truncate(case.moves.len());
        // Without a move, nothing tells that the reading was over.
        let first_step = ranges.first().map(|first| first.start).or(has_finished.then_some(end))?;
        if !has_finished {
            // It stopped in its last move, unless a statement began after that.
            ranges.pop_if(|last| recording.steps[last.end..].iter().all(|step| step.is_resumed));
        }
        if ranges.len() < case.moves.len() && cases.len() > 1 && has_finished {
            return None;
        }

        let start = before(first_step)?;
        let mut story = Self {
            variable: listed(&gears.place.teeth.variables()),
            label: listed(&gears.place.variables()),
            case: case_index,
            start,
            moves: Vec::new(),
            moves_skipped: 0,
            first_step,
        };
        for steps in ranges {
            let mut made = MadeMove {
                gears: before(steps.end)?,
                turns: Vec::new(),
                changes: Vec::new(),
                steps: steps.clone(),
            };
            for (gear, (history, teeth)) in
                histories.iter().zip(story.before(story.moves.len())).enumerate()
            {
                let changes: Vec<_> =
                    history.iter().filter(|(step, _)| steps.contains(step)).collect();
                made.turns.extend(turns(gear, teeth, &changes, recording));
                made.changes.push(changes.iter().map(|(step, _)| *step).collect());
            }
            made.turns.sort_by_key(|turn| turn.step);
            story.moves.push(made);
        }
        if has_finished {
            story.moves_skipped = case.moves.len() - story.moves.len();
        }
        // A gear that turns after the last move shows that the moves were not told apart rightly.
        let last = story.before(story.moves.len()).iter().zip(before(end)?);
        let mut later = last.filter_map(|(teeth, at_end)| steps_between(as_gear(teeth)?, &at_end));
        let turns_later = has_finished && case_index + 1 == cases.len() && later.any(|by| by != 0);
        (!turns_later).then_some(story)
    }

    /// The teeth as a move finds them.
    pub fn before(&self, move_index: usize) -> &[String] {
        move_index.checked_sub(1).map_or(&self.start, |previous| &self.moves[previous].gears)
    }

    /// The same, if all are whole gears.
    pub fn gears_before(&self, move_index: usize) -> Option<Vec<Gear>> {
        self.before(move_index).iter().map(|teeth| as_gear(teeth)).collect()
    }

    /// How far clockwise a gear went in a move. `None` if it is no rotation of what it was.
    pub fn steps_turned(&self, move_index: usize, gear: usize) -> Option<i32> {
        steps_between(as_gear(&self.before(move_index)[gear])?, &self.moves[move_index].gears[gear])
    }
}

fn listed(variables: &[&Variable]) -> String {
    let mut names: Vec<&str> = variables.iter().map(|variable| variable.name.as_str()).collect();
    names.dedup();
    names.join(", ")
}

/// States that are no rotation are a shift half done, and are passed over.
fn turns(
    gear: usize,
    teeth: &str,
    changes: &[&(usize, String)],
    recording: &Recording,
) -> Vec<Turn> {
    let Some(start) = as_gear(teeth) else { return Vec::new() };
    // In `01010101`, one way looks like the other.
    if start.turned(Direction::Clockwise) == start.turned(Direction::CounterClockwise) {
        return Vec::new();
    }
    let turn = |steps: i32, step: usize| {
        let direction = if steps > 0 { Direction::Clockwise } else { Direction::CounterClockwise };
        Turn { gear, direction, lines: recording.lines_to(step), step }
    };
    let (mut now, mut turns) = (start, Vec::new());
    for (step, teeth) in changes {
        if let (Some(steps), Some(next)) = (steps_between(now, teeth), as_gear(teeth)) {
            turns.extend((steps.abs() == 1).then(|| turn(steps, *step)));
            now = next;
        }
    }
    // A shift can pass through other rotations on its way, and a damaged gear through a right one.
    let Some((last_step, last_teeth)) = changes.last() else { return turns };
    let is_one_shift = turns
        .iter()
        .all(|turn| recording.steps[turn.step].caller == recording.steps[*last_step].caller);
    match steps_between(start, last_teeth) {
        Some(steps @ (1 | -1)) if is_one_shift || turns.len() > MOST_SEPARATE_TURNS => {
            vec![turn(steps, *last_step)]
        }
        Some(_) => turns,
        None => Vec::new(),
    }
}
