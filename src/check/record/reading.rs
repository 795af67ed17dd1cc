//! What a program holds of a gear, or of a move, once it has read it.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::Value;

use super::place::{Slot, items};
use super::recording::Step;
use super::{Flow, GearVariable, RecordedRun, Recording, Story};
use crate::model::Gear;

impl GearVariable {
    /// The line that last set a gear before the first move, and the gear as in `gears[0] = ['0']`.
    pub fn as_read(
        &self,
        recording: &Recording,
        story: &Story,
        gear: usize,
    ) -> Option<(usize, String)> {
        let (step, slot, value) = self.last_write(recording, story, gear)?;
        Some((recording.steps[step].line, format!("{} = {}", slot.name(), recording.shown(value))))
    }

    pub fn keeps_line_end(&self, recording: &Recording, story: &Story, gear: usize) -> bool {
        self.last_write(recording, story, gear)
            .and_then(|(.., value)| items(value))
            .is_some_and(|items| items.len() == 9 && items.ends_with(' '))
    }

    fn last_write<'r>(
        &self,
        recording: &'r Recording,
        story: &Story,
        gear: usize,
    ) -> Option<(usize, Slot, &'r Value)> {
        let slot = self.place.teeth.of(gear)?;
        let mut last = None;
        for (step, variable, value) in
            recording.changes().take_while(|(step, ..)| *step < story.first_step)
        {
            if *variable == slot.variable
                && let Some(part) = slot.within(value)
                && last.is_none_or(|(_, before)| before != part)
            {
                last = Some((step, part));
            }
        }
        last.map(|(step, value)| (step, slot, value))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Held {
    AsText,
    AsNumber,
}

/// How one variable, or one part of it, gets the direction in runs that drive one gear each way.
pub fn held_direction(runs: [&RecordedRun; 2], flow: &Flow) -> Option<Held> {
    let holders = |RecordedRun { trial, recording, .. }: &RecordedRun| {
        let sign = trial.input.cases()[0].moves[0].direction.sign();
        let mut holders = BTreeSet::new();
        for (step, variable, whole) in recording.changes() {
            // A loop's counter passes through both 1 and -1.
            let Step { line, depth, .. } = recording.steps[step];
            if !(flow.line(line).is_loop && whole.is_number() && variable.depth <= depth) {
                Slot::each_part(variable, whole, &mut |slot, value| {
                    let is_text =
                        value.as_str().is_some_and(|text| text.trim().parse() == Ok(sign));
                    let held = if is_text { Held::AsText } else { Held::AsNumber };
                    holders.extend((is_text || *value == sign).then(|| (held, slot.clone())));
                });
            }
        }
        holders
    };
    holders(runs[0]).intersection(&holders(runs[1])).map(|&(held, _)| held).max()
}

/// The line among these steps that puts these teeth in a variable of a function, and that one's name.
pub fn held_locally(
    recording: &Recording,
    steps: Range<usize>,
    gear: Gear,
) -> Option<(usize, &str)> {
    let teeth = gear.to_string();
    let is_gear = |value: &Value| items(value).is_some_and(|held| held == teeth);
    let holds = |value: &Value| {
        is_gear(value) || value.as_object().is_some_and(|fields| fields.values().any(is_gear))
    };
    let mut changes = recording
        .changes()
        .filter(|(step, variable, _)| steps.contains(step) && variable.depth > 0);
    let (step, variable, _) = changes.find(|(.., value)| holds(value))?;
    Some((recording.steps[step].line, &variable.name))
}

/// The line that last put `None`, or the like, in the place of an item of one of these variables.
pub fn emptied(recording: &Recording, names: &[String]) -> Option<(usize, String)> {
    let mut changes =
        recording.changes().rev().filter(|(_, variable, _)| names.contains(&variable.name));
    changes.find_map(|(step, variable, now)| {
        let &(_, before) = recording.history(&variable.name, step).first()?;
        let is_emptied = |(old, new): (&Value, &Value)| !old.is_null() && new.is_null();
        let index = before.as_array()?.iter().zip(now.as_array()?).position(is_emptied)?;
        Some((recording.steps[step].line, format!("{}[{index}]", variable.name)))
    })
}

/// The line that read a gear with its line end, if that later comes to stand among the teeth.
pub fn turned_line_end(recording: &Recording, gear: Gear) -> Option<(usize, String)> {
    let with_line_end = format!("{gear} ");
    let mut readings = Vec::new();
    for (step, variable, whole) in recording.changes() {
        Slot::each_part(variable, whole, &mut |slot, value| {
            if items(value).is_some_and(|items| items == with_line_end) {
                readings.push((step, slot.clone(), recording.shown(value)));
            }
        });
        for (read, slot, value) in readings.iter().filter(|(_, slot, _)| slot.variable == *variable)
        {
            let now = slot.within(whole).and_then(items).unwrap_or_default();
            if now.len() == 9 && now[..8].contains(' ') {
                return Some((recording.steps[*read].line, format!("{} = {value}", slot.name())));
            }
        }
    }
    None
}

/// The first list in which a gear's whole line is one item, with the line that made it so. A list
/// of such numbers could be meant, so it counts only if `is_fatal`.
pub fn line_as_one_item(
    recording: &Recording,
    gear: Gear,
    is_fatal: bool,
) -> Option<(usize, String)> {
    let teeth = gear.to_string();
    first_part(recording, |slot, value| {
        let Value::Array(list) = value else { return false };
        let is_nested = !slot.path.is_empty();
        let is_number = list
            .iter()
            .take(2)
            .any(|item| item.as_u64().is_some_and(|number| teeth.parse() == Ok(number)));
        let is_text = list.len() == 1 && list[0] == teeth;
        is_number && (is_nested || is_fatal) || is_text && is_nested
    })
}

/// The first list in which the spaces between a gear's teeth are items too, with the line that made it so.
pub fn spaces_as_items(recording: &Recording, gear: Gear) -> Option<(usize, String)> {
    first_part(recording, |_, value| {
        let Some(items) = items(value).filter(|_| value.is_array()) else { return false };
        let even: String = items.chars().step_by(2).collect();
        let odd: String = items.chars().skip(1).step_by(2).collect();
        items.len() >= 8 && gear.to_string().starts_with(&even) && !odd.contains(['0', '1'])
    })
}

/// In a table of teeth whose third row has begun to fill, the first row that is not its gear: that
/// gear's index, the line, and the row as `name = value`.
pub fn wrong_row(recording: &Recording, gears: &[Gear]) -> Option<(usize, (usize, String))> {
    recording.changes().find_map(|(step, variable, value)| {
        let rows = value.as_array()?;
        let has_teeth = |row: &Value| {
            items(row).is_some_and(|teeth| {
                teeth.len() >= 8 && teeth.contains('1') && !teeth.contains('?')
            })
        };
        let first = rows.iter().take(2).position(has_teeth)?;
        rows.get(first + 2).filter(|row| has_teeth(row))?;
        // A row may count from 1, but a line end before its teeth has pushed one of them out.
        let is_given = |gear: usize| {
            let is_whole =
                |teeth: String| teeth.contains(&gears[gear].to_string()) && !teeth.starts_with(' ');
            items(&rows[first + gear]).is_some_and(is_whole)
        };
        let gear = (0..2).find(|&gear| !is_given(gear))?;
        let row = recording.shown(&rows[first + gear]);
        Some((
            gear,
            (recording.steps[step].line, format!("{}[{}] = {row}", variable.name, first + gear)),
        ))
    })
}

/// A table in which four rows hold one gear.
pub struct SharedRows<'a> {
    pub name: &'a str,
    /// Where the rows are objects, the one that holds the teeth.
    pub field: Option<String>,
    /// The step that made what they share, and the one after which they hold that gear.
    pub made: usize,
    pub filled: usize,
}

pub fn shared_rows<'a>(recording: &'a Recording, gears: &[Gear]) -> Option<SharedRows<'a>> {
    // Objects that are made one at a time all hold the last gear.
    [gears[0], gears[3]].into_iter().find_map(|gear| {
        let is_gear =
            |row: &Value| items(row).is_some_and(|teeth| teeth.contains(&gear.to_string()));
        let field_of = |row: &Value| {
            Some(row.as_object()?.iter().find(|(_, field)| is_gear(field))?.0.clone())
        };
        let (filled, variable, field) =
            recording.changes().find_map(|(step, variable, value)| {
                let mut rows =
                    value.as_array()?.iter().filter(|row| is_gear(row) || field_of(row).is_some());
                Some((step, variable, field_of(rows.nth(3)?)))
            })?;
        let made = recording.changes().find(|(_, other, value)| match &field {
            Some(field) => other.name == *field,
            None => *other == variable && value.get(3).is_some_and(Value::is_array),
        });
        // Rows that are filled one at a time may only be alike.
        let before = recording
            .history(&variable.name, filled)
            .first()
            .and_then(|(_, table)| table.as_array());
        let is_at_once = before.is_some_and(|rows| !rows.iter().any(is_gear));
        let made = made.map_or(filled, |(step, ..)| step);
        (is_at_once || field.is_some()).then_some(SharedRows {
            name: &variable.name,
            field,
            made,
            filled,
        })
    })
}

/// The line that first made a gear a number, or the text of one, which has no leading zeros.
pub fn without_zeros(recording: &Recording, gear: Gear) -> Option<usize> {
    let digits = format!("{:b}", gear.bits());
    let is_it = |_: &Slot, value: &Value| value.to_string().trim_matches('"') == digits;
    first_part(recording, is_it).map(|(line, _)| line)
}

/// The line that first made this text, and where it put it.
pub fn first_made(recording: &Recording, text: &str) -> Option<(usize, String)> {
    first_part(recording, |_, value| value == text)
}

/// The line that first gave a part of some variable such a value, and that part as `name = value`.
fn first_part(
    recording: &Recording,
    is_sought: impl Fn(&Slot, &Value) -> bool,
) -> Option<(usize, String)> {
    recording.changes().find_map(|(step, variable, whole)| {
        let mut found = None;
        Slot::each_part(variable, whole, &mut |slot, value| {
            if found.is_none() && is_sought(slot, value) {
                found = Some(format!("{} = {}", slot.name(), recording.shown(value)));
            }
        });
        Some((recording.steps[step].line, found?))
    })
}
