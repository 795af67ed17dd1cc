//! Finding the variable that holds the gears.
//!
//! Many variables hold them at some time: the input's lines, temporaries, a snapshot. Each is a
//! candidate, and the one is taken that turns as gears do and that explains the program's answers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::Value;

use super::moves::MoveLoop;
use super::place::{Coding, Place, Pointer, Slot, Slots, as_gear, steps_between};
use super::recording::Variable;
use super::{Budget, Flow, RecordedRun, Recorder, Story, held_locally, inputs};
use crate::check::Result;
use crate::model::Gear;
use crate::problem::Problem;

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
            let finals =
                answered.iter().zip(&ends).map(|(run, values)| final_gears(&place, run, values));
            let fit = Fit::of(&place, &answered, &finals.collect::<Vec<_>>(), problem);
            if let Some(fit) = fit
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
        if !ever_changes && holders.iter().any(turns_somewhere) {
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
        let (step, _) = history.into_iter().find(|(_, own)| *own == teeth)?;
        Some(run.recording.steps[step].line)
    }

    pub fn variable(&self) -> String {
        let names: Vec<&str> =
            self.place.teeth.variables().iter().map(|variable| variable.name.as_str()).collect();
        names.join(", ")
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

    /// The line of the loop over the moves.
    pub fn move_loop(&self) -> Option<usize> {
        self.move_loop.as_ref().map(|found| *found.body.lines.start())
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
                    let (_, own) = held.entry((coding, slot.clone())).or_insert((step, Vec::new()));
                    own.extend((!own.contains(&gear)).then_some(gear));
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
            let own: Vec<Slot> = (0..gears.len()).filter_map(|gear| teeth.of(gear)).collect();
            let holds = |(gear, slot): (usize, &Slot)| {
                held.get(&(*coding, slot.clone())).is_some_and(|(_, own)| own.contains(&gear))
            };
            if own.iter().enumerate().all(holds) {
                taken.extend(own);
                places.push(Place { teeth, coding: *coding, pointer: None });
            }
        }
    }
    // A variable for each gear: the first that holds only that gear, then the second, and so on.
    let only_of = |gear: usize| {
        slots
            .iter()
            .filter(move |(_, (_, own))| *own == [gear])
            .map(|(key, _)| *key)
            .filter(|(_, slot)| !taken.contains(slot))
    };
    for (rank, (coding, _)) in only_of(0).enumerate() {
        let earlier = only_of(0).take(rank).filter(|(own, _)| own == coding).count();
        let nth = |gear| {
            only_of(gear)
                .filter(|(own, _)| own == coding)
                .nth(earlier)
                .map(|(_, slot)| slot.clone())
        };
        if let Some(own) = (0..gears.len()).map(nth).collect() {
            places.push(Place { teeth: Slots::Separate(own), coding: *coding, pointer: None });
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

/// Every list of numbers, read in every way that could make it the index of a tooth.
fn pointers(run: &RecordedRun) -> Vec<Pointer> {
    let mut values: Vec<_> = run.recording.last_values().into_iter().collect();
    values.sort_by_key(|(variable, _)| *variable);
    let mut pointers = Vec::new();
    for (variable, value) in values {
        Slot::each_part(variable, value, &mut |slot, part| {
            for slots in slot.as_first_of_many() {
                let fourth = slots.of(3).and_then(|last| last.within(value)?.as_i64());
                let (Some(first), Some(fourth)) = (part.as_i64(), fourth) else { continue };
                // Neither end gear should have turned, and hardly any program turns both.
                for start in BTreeSet::from([first, fourth]) {
                    pointers.extend([-1, 1].map(|step| Pointer {
                        slots: slots.clone(),
                        start,
                        step,
                    }));
                }
            }
        });
    }
    pointers
}

/// The last state of each gear that was a rotation, since adding up may take teeth away.
fn final_gears(
    place: &Place,
    run: &RecordedRun,
    last_values: &HashMap<&Variable, &Value>,
) -> Option<Vec<Gear>> {
    let start = &run.trial.input.cases()[0].gears;
    let last = |(index, &gear): (usize, &Gear)| {
        let Some(pointer) = &place.pointer else {
            return place
                .history(&run.recording, index)
                .iter()
                .rev()
                .find_map(|(_, teeth)| as_gear(teeth));
        };
        let slot = pointer.slots.of(index)?;
        as_gear(
            &pointer.applied(&gear.to_string(), slot.within(last_values.get(&slot.variable)?)?)?,
        )
    };
    start.iter().enumerate().map(last).collect()
}

/// How well a place accounts for the runs. The fields are in the order of their weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "each is a test of its own")]
struct Fit {
    is_always_right: bool,
    ever_changes: bool,
    explains_answers: bool,
    /// Teeth that move are surer than a number that might point at one.
    moves_teeth: bool,
    /// An index that moves the wrong way would look right if it were read backwards.
    explains_many: bool,
    right_turns: usize,
}

impl Fit {
    /// `None` if the place cannot be trusted to be the gears.
    fn of(
        place: &Place,
        runs: &[&RecordedRun],
        finals: &[Option<Vec<Gear>>],
        problem: Problem,
    ) -> Option<Self> {
        let (mut seen, mut changed, mut right, mut explained, mut right_turns, mut belied) =
            (0, 0, 0, 0, 0, 0);
        let (mut right_drives, mut explained_unturned) = (0, 0);
        let mut answers_by_tops = HashMap::new();
        let (mut follows_tops, mut goes_far) = (true, false);
        for (run, own) in runs.iter().zip(finals) {
            let Some(own) = own else { continue };
            let printed = run.scores.as_ref().map(|scores| scores[0].cast_unsigned());
            let case = &run.trial.input.cases()[0];
            let expected = case.gears_after(case.moves.len());
            let is_score_of = |gears: &[Gear]| printed == Some(problem.score(gears));
            seen += 1;
            changed += usize::from(*own != case.gears);
            right += usize::from(*own == expected);
            explained += usize::from(is_score_of(own));
            explained_unturned += usize::from(is_score_of(&case.gears));
            right_drives += usize::from(own[case.moves[0].index] == expected[case.moves[0].index]);
            belied += usize::from(is_score_of(&expected) && !is_score_of(own));
            right_turns += (0..own.len())
                .filter(|&index| own[index] == expected[index] && own[index] != case.gears[index])
                .count();
            goes_far |= case.gears.iter().zip(own).any(|(&gear, own)| {
                steps_between(gear, &own.to_string()).is_some_and(|steps| steps.abs() > 1)
            });
            if case.moves.len() == 1 {
                let tops: Vec<bool> = own.iter().map(|gear| gear.is_south(Gear::TOP)).collect();
                follows_tops &= *answers_by_tops.entry(tops).or_insert(printed) == printed;
            }
        }
        let (is_always_right, explains_answers) = (right == seen, explained == seen);
        let moves_teeth = place.pointer.is_none() && changed * 2 >= seen;
        // No score, or always the same one, tells nothing of the gears.
        let is_silent = runs.iter().all(|run| run.scores == runs[0].scores);
        // By chance, a wrong reading of an index explains about three runs in ten.
        let explains_many =
            !moves_teeth && explained * 5 > seen * 2 && explained > explained_unturned;
        let mostly_drives_rightly = right_drives * 4 >= seen * 3;
        // `belied` counts the runs that print the right score although this place gives another. By
        // chance, that is up to half of those in which the place is wrong, and one more.
        let is_trusted = match place.pointer {
            // A list of this move's directions looks like pointers too, but does not go far.
            Some(_) => {
                goes_far && (mostly_drives_rightly || (follows_tops || explains_many) && !is_silent)
            }
            // Teeth may be kept backwards on purpose, or by a slip that would mirror every turn.
            None if place.coding.is_backwards() && !mostly_drives_rightly => explains_answers,
            None if is_silent => moves_teeth || changed == 0,
            None => explains_answers || moves_teeth && belied * 2 <= seen - right + 2,
        };
        // Where most runs crash, a few must do, and then they must all turn rightly.
        let is_enough = seen >= 4 || is_always_right && changed > 0;
        (is_enough && is_trusted).then_some(Self {
            is_always_right,
            ever_changes: changed > 0,
            explains_answers,
            moves_teeth,
            explains_many,
            right_turns,
        })
    }
}
