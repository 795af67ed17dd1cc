//! How well one place accounts for a program's runs, if its gears are taken to be there.

use std::collections::HashMap;

use serde_json::Value;

use super::RecordedRun;
use super::place::{Place, as_gear, steps_between};
use super::recording::Variable;
use crate::model::Gear;

type LastValues<'a> = HashMap<&'a Variable, &'a Value>;

/// The fields are in the order of their weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "each is a test of its own")]
pub struct Fit {
    is_always_right: bool,
    pub ever_changes: bool,
    explains_answers: bool,
    /// Teeth that move are surer than a number that might point at one.
    moves_teeth: bool,
    /// An index that moves the wrong way would look right if it were read backwards.
    explains_many: bool,
    right_turns: usize,
}

/// A run, and its gears as they were given, as they should end, and as they end in the place.
struct Ending<'a> {
    run: &'a RecordedRun,
    given: &'a [Gear],
    expected: Vec<Gear>,
    actual: Vec<Gear>,
}

impl Fit {
    /// `None` if the place cannot be trusted to be the gears.
    pub fn of(place: &Place, runs: &[&RecordedRun], ends: &[LastValues]) -> Option<Self> {
        let endings = runs.iter().zip(ends).filter_map(|(run, end)| Ending::of(place, run, end));
        let all: Vec<Ending> = endings.collect();
        let count = |holds: fn(&Ending) -> bool| all.iter().filter(|end| holds(end)).count();
        let changed = count(|end| end.actual != end.given);
        let wrong = count(|end| end.actual != end.expected);
        let explained = count(|end| end.prints_score_of(&end.actual));

        let explains_answers = explained == all.len();
        let moves_teeth = place.pointer.is_none() && changed * 2 >= all.len();
        // No score, or always the same one, tells nothing of the gears.
        let is_silent = runs.iter().all(|run| run.scores == runs[0].scores);
        // By chance, a wrong reading of an index explains about three runs in ten.
        let explains_many = !moves_teeth
            && explained * 5 > all.len() * 2
            && explained > count(|end| end.prints_score_of(end.given));
        let mostly_drives_rightly =
            all.iter().filter(|end| end.drives_rightly()).count() * 4 >= all.len() * 3;
        // By chance, up to half of the runs in which the place is wrong print the right score, and one more.
        let belied =
            count(|end| end.prints_score_of(&end.expected) && !end.prints_score_of(&end.actual));
        let is_trusted = match place.pointer {
            // A list of this move's directions looks like pointers too, but does not go far.
            Some(_) => {
                all.iter().any(Ending::goes_far)
                    && (mostly_drives_rightly
                        || (follows_tops(&all) || explains_many) && !is_silent)
            }
            // Teeth may be kept backwards on purpose, or by a slip that would mirror every turn.
            None if place.coding.is_backwards() && !mostly_drives_rightly => explains_answers,
            None if is_silent => moves_teeth || changed == 0,
            None => explains_answers || moves_teeth && belied * 2 <= wrong + 2,
        };
        // Where most runs crash, a few must do, and then they must all turn rightly.
        let is_enough = all.len() >= 4 || wrong == 0 && changed > 0;
        (is_enough && is_trusted).then(|| Self {
            is_always_right: wrong == 0,
            ever_changes: changed > 0,
            explains_answers,
            moves_teeth,
            explains_many,
            right_turns: all.iter().map(Ending::right_turns).sum(),
        })
    }
}

/// Whether single moves that leave the same top teeth always print the same.
fn follows_tops(all: &[Ending]) -> bool {
    let mut answers = HashMap::new();
    all.iter().filter(|end| end.run.trial.input.move_count() == 1).all(|end| {
        let tops: Vec<bool> = end.actual.iter().map(|gear| gear.is_south(Gear::TOP)).collect();
        *answers.entry(tops).or_insert(&end.run.scores) == &end.run.scores
    })
}

impl<'a> Ending<'a> {
    fn of(place: &Place, run: &'a RecordedRun, last_values: &LastValues) -> Option<Self> {
        let case = &run.trial.input.cases()[0];
        let last = |(index, &gear): (usize, &Gear)| {
            let Some(pointer) = &place.pointer else {
                // Its last state that was a whole gear, since adding up may take teeth away.
                let history = place.history(&run.recording, index);
                return history.iter().rev().find_map(|(_, teeth)| as_gear(teeth));
            };
            let slot = pointer.slots.of(index)?;
            let top = slot.within(last_values.get(&slot.variable)?)?;
            as_gear(&pointer.applied(&gear.to_string(), top)?)
        };
        let actual = case.gears.iter().enumerate().map(last).collect::<Option<_>>()?;
        Some(Self { run, given: &case.gears, expected: case.gears_after(case.moves.len()), actual })
    }

    fn prints_score_of(&self, gears: &[Gear]) -> bool {
        let score = self.run.trial.input.problem().score(gears);
        self.run.scores.as_ref().is_some_and(|scores| scores[0].cast_unsigned() == score)
    }

    fn drives_rightly(&self) -> bool {
        let driven = self.run.trial.input.cases()[0].moves[0].index;
        self.actual[driven] == self.expected[driven]
    }

    fn right_turns(&self) -> usize {
        let turned =
            (0..self.actual.len()).filter(|&index| self.actual[index] != self.given[index]);
        turned.filter(|&index| self.actual[index] == self.expected[index]).count()
    }

    fn goes_far(&self) -> bool {
        let mut pairs = self.given.iter().zip(&self.actual);
        pairs.any(|(&gear, actual)| {
            steps_between(gear, &actual.to_string()).is_some_and(|by| by.abs() > 1)
        })
    }
}
