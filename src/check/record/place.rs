//! Where a program keeps its gears, and how their teeth are written there.

use serde_json::Value;

use super::Recording;
use super::recording::Variable;
use crate::model::Gear;

#[derive(Clone, PartialEq, Eq)]
pub struct Place {
    pub teeth: Slots,
    pub coding: Coding,
    /// For a program that leaves the teeth where they are.
    pub pointer: Option<Pointer>,
}

/// A variable, or a part of one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub variable: Variable,
    /// Indexes and fields.
    pub path: Vec<String>,
}

/// A slot for each gear.
#[derive(Clone, PartialEq, Eq)]
pub enum Slots {
    /// That of the first gear, whose path has the index `first` at `position`.
    Indexed {
        slot: Slot,
        position: usize,
        first: usize,
    },
    Separate(Vec<Slot>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coding {
    /// Eight of a sequence's `length` items, from `offset` on.
    Items {
        offset: usize,
        length: usize,
        is_reversed: bool,
    },
    Bits {
        is_reversed: bool,
    },
}

/// A number that is `start` for a gear as it was read, and changes by `step` as it turns clockwise.
#[derive(Clone, PartialEq, Eq)]
pub struct Pointer {
    pub slots: Slots,
    pub start: i64,
    pub step: i64,
}

impl Slot {
    pub fn within<'a>(&self, whole: &'a Value) -> Option<&'a Value> {
        self.path.iter().try_fold(whole, |value, part| match value {
            Value::Array(items) => items.get(part.parse::<usize>().ok()?),
            _ => value.get(part),
        })
    }

    /// As the program would write it.
    pub fn name(&self) -> String {
        let part = |part: &String| {
            if part.parse::<usize>().is_ok() { format!("[{part}]") } else { format!(".{part}") }
        };
        self.variable.name.clone() + &self.path.iter().map(part).collect::<String>()
    }

    /// Calls `visit` with a variable's value, and with each part of it.
    pub fn each_part(variable: &Variable, value: &Value, visit: &mut impl FnMut(&Self, &Value)) {
        Self { variable: variable.clone(), path: Vec::new() }.descend(value, visit);
    }

    fn descend(&mut self, value: &Value, visit: &mut impl FnMut(&Self, &Value)) {
        visit(self, value);
        let parts: Vec<(String, &Value)> = match value {
            Value::Array(items) => {
                items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
            }
            Value::Object(fields) => {
                fields.iter().map(|(name, field)| (name.clone(), field)).collect()
            }
            _ => return,
        };
        for (part, value) in parts {
            self.path.push(part);
            self.descend(value, visit);
            self.path.pop();
        }
    }

    /// The ways in which it could be the first gear's.
    pub fn as_first_of_many(&self) -> Vec<Slots> {
        let indexes = self
            .path
            .iter()
            .enumerate()
            .filter_map(|(position, part)| Some((position, part.parse().ok()?)));
        indexes
            .filter(|&(_, first)| first <= 1)
            .map(|(position, first)| Slots::Indexed { slot: self.clone(), position, first })
            .collect()
    }
}

impl Slots {
    pub fn of(&self, gear: usize) -> Option<Slot> {
        match self {
            Self::Separate(slots) => slots.get(gear).cloned(),
            Self::Indexed { slot, position, first } => {
                let mut slot = slot.clone();
                slot.path[*position] = (first + gear).to_string();
                Some(slot)
            }
        }
    }

    pub fn variables(&self) -> Vec<&Variable> {
        let mut variables: Vec<&Variable> = match self {
            Self::Separate(slots) => slots.iter().map(|slot| &slot.variable).collect(),
            Self::Indexed { slot, .. } => vec![&slot.variable],
        };
        variables.dedup();
        variables
    }
}

impl Coding {
    /// A list that starts with the last tooth. Bits have no order that is the natural one.
    pub const fn is_backwards(self) -> bool {
        matches!(self, Self::Items { is_reversed: true, .. })
    }

    /// Every coding by which a value is these teeth.
    pub fn all_reading(value: &Value, teeth: &str) -> impl Iterator<Item = Self> {
        let length = items(value).map_or(0, |items| items.len());
        let codings = [false, true].into_iter().flat_map(move |is_reversed| {
            let from = |offset| Self::Items { offset, length, is_reversed };
            [from(0), from(1), Self::Bits { is_reversed }]
        });
        codings.filter(move |coding| coding.read(value).is_some_and(|read| read == teeth))
    }

    /// From 12 o'clock. There may be more or fewer than eight, and `?` is what is no tooth.
    pub fn read(self, value: &Value) -> Option<String> {
        let (teeth, is_reversed) = match self {
            Self::Bits { is_reversed } => {
                // C's `char` is logged as a letter, also where it holds bits.
                let letter = || value.as_str()?.parse::<char>().ok().map(|letter| letter as i64);
                (format!("{:08b}", value.as_i64().or_else(letter)? & 0xFF), is_reversed)
            }
            Self::Items { offset, length, is_reversed } => {
                let all = items(value)?;
                let rest = all.get(offset..)?;
                let teeth = if all.len() == length { rest.get(..8)? } else { rest.trim_end() };
                (teeth.replace(' ', "?"), is_reversed)
            }
        };
        Some(if is_reversed { teeth.chars().rev().collect() } else { teeth })
    }
}

/// A letter for each item: `0`, `1`, a space for a line end or the like, or `?`.
pub fn items(value: &Value) -> Option<String> {
    let of_letter = |letter: char| match letter {
        '0' | 'N' | '\0' => '0',
        '1' | 'S' | '\u{1}' => '1',
        '\n' | '\r' | ' ' => ' ',
        _ => '?',
    };
    let of_item = |item: &Value| match item {
        Value::Bool(is_south) => of_letter(char::from(u8::from(*is_south))),
        Value::Number(number) => number
            .as_u64()
            .and_then(|code| u8::try_from(code).ok())
            .map_or('?', |code| of_letter(code.into())),
        Value::String(text) => text.parse().map_or('?', of_letter),
        _ => '?',
    };
    match value {
        Value::String(text) => Some(text.chars().map(of_letter).collect()),
        Value::Array(all) => Some(all.iter().map(of_item).collect()),
        _ => None,
    }
}

impl Pointer {
    pub fn applied(&self, teeth: &str, value: &Value) -> Option<String> {
        let clockwise =
            (value.as_i64()?.checked_sub(self.start)?.rem_euclid(8) * self.step).rem_euclid(8);
        let (front, back) = teeth.split_at_checked(8 - usize::try_from(clockwise).ok()?)?;
        Some(format!("{back}{front}"))
    }
}

/// What one gear has been: each new state of its teeth, with the step that gave it.
pub type History = Vec<(usize, String)>;

impl Place {
    pub fn history(&self, recording: &Recording, gear: usize) -> History {
        let mut history = History::new();
        let Some(slot) = self.teeth.of(gear) else { return history };
        let pointer =
            self.pointer.as_ref().and_then(|pointer| Some((pointer, pointer.slots.of(gear)?)));
        let (mut fixed, mut top) = (None, None);
        for (step, variable, value) in recording.changes().filter(|(.., value)| !value.is_null()) {
            if *variable == slot.variable {
                fixed = slot.within(value).and_then(|value| self.coding.read(value));
            }
            if let Some((_, index)) = &pointer
                && *variable == index.variable
            {
                top = index.within(value);
            }
            let now = match (&fixed, &pointer, top) {
                (Some(teeth), Some((pointer, _)), Some(top)) => pointer.applied(teeth, top),
                _ => fixed.clone(),
            };
            if let Some(now) = now
                && history.last().is_none_or(|(_, before)| *before != now)
            {
                history.push((step, now));
            }
        }
        history
    }

    /// The step that first gives a gear that is kept as bits more than eight, and the gear as in `g[0] = 257`.
    pub fn overflow(
        &self,
        recording: &Recording,
        gear: usize,
        given: Gear,
    ) -> Option<(usize, String)> {
        let slot = self.teeth.of(gear).filter(|_| matches!(self.coding, Coding::Bits { .. }))?;
        let changes = recording.changes().filter(|(_, variable, _)| **variable == slot.variable);
        let values = changes.filter_map(|(step, _, value)| Some((step, slot.within(value)?)));
        // Before the gear is read, it may hold anything, such as its digits in base ten.
        let teeth = Some(given.to_string());
        let mut since_read =
            values.skip_while(|(_, value)| self.coding.read(value) != teeth).skip(1);
        let (step, bits) = since_read.find(|(_, value)| value.as_i64() > Some(0xFF))?;
        Some((step, format!("{} = {bits}", slot.name())))
    }

    /// The variables that turning changes, and that hold the teeth.
    pub fn variables(&self) -> Vec<&Variable> {
        let mut variables = self.teeth.variables();
        variables.extend(self.pointer.iter().flat_map(|pointer| pointer.slots.variables()));
        variables
    }

    /// The index that the program gives the first gear.
    pub fn first_index(&self) -> Option<usize> {
        match self.teeth {
            Slots::Indexed { first, .. } => Some(first),
            Slots::Separate(_) => None,
        }
    }
}

/// How many steps clockwise, from -3 to 4, make these teeth of that gear. `None` if none do.
pub fn steps_between(gear: Gear, teeth: &str) -> Option<i32> {
    let bits = as_gear(teeth)?.bits();
    [0, 1, -1, 2, -2, 3, -3, 4]
        .into_iter()
        .find(|steps: &i32| gear.bits().rotate_right(steps.rem_euclid(8).cast_unsigned()) == bits)
}

pub fn as_gear(teeth: &str) -> Option<Gear> {
    if teeth.len() == 8 { u8::from_str_radix(teeth, 2).ok().map(Gear::from_bits) } else { None }
}
