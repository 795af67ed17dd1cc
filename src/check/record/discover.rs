//! Finding the variable that holds the gears.
//!
//! Many variables hold them at some time: the input's lines, temporaries, a snapshot. Each is a
//! candidate, and the one is taken that turns as gears do and that explains the program's answers.

use std::collections::{BTreeMap, BTreeSet};

use super::fit::Fit;
use super::moves::MoveLoop;
use super::place::{Coding, Place, Pointer, Slot, Slots, steps_between};
use super::{Budget, Flow, RecordedRun, Recorder, Story, held_locally, inputs};
use crate::check::Result;
use crate::model::Gear;

/// Where a program keeps its gears.
pub struct GearVariable {
    pub(super) place: Place,
    pub(super) move_loop: Option<MoveLoop>,
    /// Runs of every kind of single move, and then two of several moves.
    pub runs: Vec<RecordedRun>,
}

impl GearVariable {
    /// `first` is a faithful run of [`inputs::unmistakable`].
    pub fn discover(recorder: &Recorder, first: &RecordedRun, flow: &Flow) -> Result<Option<Self>> {
        let problem = first.trial.input.problem();
        let holders = holders(first);
        if holders.is_empty() {
            return Ok(None);
        }
        // Enough for every gear to turn, and an endless loop costs a moment.
        let budget = Budget::ForEachMove(first.recording.steps.len() * 4 + 1000);
        let runs = recorder.record_all(&inputs::of_every_kind(problem), budget)?;

        let mut candidates = holders.clone();
        for holder in holders.iter().take(2) {
            candidates.extend(
                pointers(first)
                    .into_iter()
                    .map(|pointer| Place { pointer: Some(pointer), ..holder.clone() }),
            );
        }
        let answered: Vec<&RecordedRun> =
            runs.iter().chain([first]).filter(|run| run.is_whole()).collect();
        let ends: Vec<_> = answered.iter().map(|run| run.recording.last_values()).collect();
        let mut best: Option<(Fit, Place)> = None;
        for place in candidates {
            if let Some(fit) = Fit::of(&place, &answered, &ends)
                && best.as_ref().is_none_or(|(best, _)| fit > *best)
            {
                best = Some((fit, place));
            }
        }
        let driven = first.trial.input.cases()[0].gears_after(1)[inputs::DRIVEN];
        let turns_a_copy = held_locally(&first.recording, 0..usize::MAX, driven).is_some();
        let (ever_changes, place) = match best {
            Some((fit, place)) => (fit.ever_changes, place),
            None if turns_a_copy && first.is_whole() => (false, holders[0].clone()),
            None => return Ok(None),
        };
        // The input's lines never change either, and they are not the gears if other teeth do move.
        let turns_somewhere = |holder| answered.iter().any(|run| is_turned(holder, run));
        // An index that moves in place of the teeth shows only in several moves, and may crash there.
        let mut crashed = runs.iter().filter(|run| !run.is_whole()).peekable();
        let may_have_pointer = !turns_a_copy
            && crashed.peek().is_some()
            && crashed.all(|run| run.trial.input.move_count() > 1);
        if !ever_changes && (may_have_pointer || holders.iter().any(turns_somewhere)) {
            return Ok(None);
        }
        let move_loop = MoveLoop::find(&place, runs.iter().rev().chain([first]), flow);
        Ok(Some(Self { place, move_loop, runs }))
    }

    /// The line that stores the first gear, if some variable holds all four as they were given.
    pub fn stored_at(run: &RecordedRun) -> Option<usize> {
        let teeth = run.trial.input.cases()[0].gears[0].to_string();
        let holder = holders(run).into_iter().find(|place| !place.coding.is_backwards())?;
        let history = holder.history(&run.recording, 0);
        let (step, _) = history.into_iter().find(|(_, held)| *held == teeth)?;
        Some(run.recording.steps[step].line)
    }

    /// As they stand in the source.
    pub fn names(&self) -> Vec<&str> {
        self.place
            .variables()
            .iter()
            .filter_map(|variable| variable.name.split('.').next())
            .collect()
    }

    /// Whether an index moves in place of the teeth.
    pub const fn has_pointer(&self) -> bool {
        self.place.pointer.is_some()
    }

    /// The first step of this run that leaves a gear a ninth bit, which its story omits, and that gear's value.
    pub fn overflow(&self, run: &RecordedRun) -> Option<(usize, String)> {
        let gears = run.trial.input.cases()[0].gears.iter().enumerate();
        gears.filter_map(|(gear, &given)| self.place.overflow(&run.recording, gear, given)).min()
    }

    /// The line of the loop over the moves.
    pub fn move_loop(&self) -> Option<usize> {
        self.move_loop.as_ref().map(|found| *found.body.lines.start())
    }

    /// Where there is no such loop, and too few turns are made: the line of the one in which the
    /// gears do turn, and its rounds in the last of the runs.
    pub fn other_loop(&self, flow: &Flow) -> Option<(usize, usize)> {
        let busy = self.runs.last().filter(|_| self.move_loop.is_none())?;
        MoveLoop::of_few_turns(&self.place, busy, flow)
    }

    pub fn story(&self, run: &RecordedRun, case: usize) -> Option<Story> {
        Story::of(self, run, case)
    }
}

/// The places that hold all four gears at some time, outermost and earliest first.
fn holders(run: &RecordedRun) -> Vec<Place> {
    let gears: Vec<String> = run.trial.input.cases()[0].gears.iter().map(Gear::to_string).collect();
    // For each slot: when it first held a gear, and which ones it has held.
    let mut held: BTreeMap<(Coding, Slot), (usize, Vec<usize>)> = BTreeMap::new();
    for (step, variable, value) in run.recording.changes() {
        Slot::each_part(variable, value, &mut |slot, part| {
            for (gear, teeth) in gears.iter().enumerate() {
                for coding in Coding::all_reading(part, teeth) {
                    let (_, indexes) =
                        held.entry((coding, slot.clone())).or_insert((step, Vec::new()));
                    indexes.extend((!indexes.contains(&gear)).then_some(gear));
                }
            }
        });
    }
    let mut slots: Vec<_> = held.iter().collect();
    slots.sort_by_key(|((_, slot), (step, _))| (slot.variable.depth, *step));

    let mut places = Vec::new();
    let mut taken = Vec::new();
    for &((coding, slot), _) in &slots {
        for teeth in slot.as_first_of_many() {
            let of_gears: Vec<Slot> = (0..gears.len()).filter_map(|gear| teeth.of(gear)).collect();
            let holds = |(gear, slot): (usize, &Slot)| {
                held.get(&(*coding, slot.clone()))
                    .is_some_and(|(_, indexes)| indexes.contains(&gear))
            };
            if of_gears.iter().enumerate().all(holds) {
                taken.extend(of_gears);
                places.push(Place { teeth, coding: *coding, pointer: None });
            }
        }
    }
    // A variable for each gear: the first that holds only that gear, then the second, and so on.
    let only_of = |gear: usize| {
        slots
            .iter()
            .filter(move |(_, (_, indexes))| *indexes == [gear])
            .map(|(key, _)| *key)
            .filter(|(_, slot)| !taken.contains(slot))
    };
    for (rank, (coding, _)) in only_of(0).enumerate() {
        let earlier = only_of(0).take(rank).filter(|(other, _)| other == coding).count();
        let nth = |gear| {
            only_of(gear)
                .filter(|(other, _)| other == coding)
                .nth(earlier)
                .map(|(_, slot)| slot.clone())
        };
        if let Some(of_gears) = (0..gears.len()).map(nth).collect() {
            places.push(Place { teeth: Slots::Separate(of_gears), coding: *coding, pointer: None });
        }
    }
    places
}

/// Whether the driven gear of a run's first move is read into this place, and later turned there.
fn is_turned(place: &Place, run: &RecordedRun) -> bool {
    let case = &run.trial.input.cases()[0];
    let given = case.gears[case.moves[0].index];
    let history = place.history(&run.recording, case.moves[0].index);
    let mut since_read = history.iter().skip_while(|(_, teeth)| *teeth != given.to_string());
    since_read.any(|(_, teeth)| steps_between(given, teeth).is_some_and(|steps| steps != 0))
}

/// Every list of numbers, and every four that start alike and whose names follow one another, read
/// in every way that could make them the indexes of teeth.
fn pointers(run: &RecordedRun) -> Vec<Pointer> {
    let values = BTreeMap::from_iter(run.recording.last_values());
    let (mut lists, mut numbers) = (Vec::new(), Vec::new());
    for (variable, value) in &values {
        Slot::each_part(variable, value, &mut |slot, _| lists.extend(slot.as_first_of_many()));
        numbers.extend(
            value.is_i64().then(|| Slot { variable: (*variable).clone(), path: Vec::new() }),
        );
    }
    let start = |slot: &Slot| {
        run.recording
            .changes()
            .find(|(_, variable, _)| **variable == slot.variable)
            .map(|(.., value)| value)
    };
    let alike =
        numbers.windows(4).filter(|four| four.iter().all(|it| start(it) == start(&four[0])));
    let mut pointers = Vec::new();
    for slots in lists.into_iter().chain(alike.map(|four| Slots::Separate(four.into()))) {
        let number = |gear| {
            let slot = slots.of(gear)?;
            slot.within(values[&slot.variable])?.as_i64()
        };
        let (Some(first), Some(fourth)) = (number(0), number(3)) else { continue };
        // Neither end gear should have turned, and hardly any program turns both.
        for start in BTreeSet::from([first, fourth]) {
            pointers.extend([-1, 1].map(|step| Pointer { slots: slots.clone(), start, step }));
        }
    }
    pointers
}
