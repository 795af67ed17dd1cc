//! A turn's dynamic slice: the calls that led to it, the tests that let it happen, and the lines
//! that wrote what those read.

use std::collections::VecDeque;

use serde_json::Value;

use super::{Flow, GearVariable, Recording};

const FURTHEST: u8 = 5;

#[derive(Clone, Copy)]
pub struct Link {
    pub step: usize,
    pub line: usize,
    /// How many links lie between it and the turn.
    pub distance: u8,
}

impl GearVariable {
    /// The steps from `since` on that a step depends on, nearest first. `gear` is the one that it turns.
    pub fn slice(
        &self,
        recording: &Recording,
        flow: &Flow,
        since: usize,
        step: usize,
        gear: usize,
    ) -> Vec<Link> {
        let (steps, gear_names) = (&recording.steps, self.names());
        let numbers = self.place.first_index().map_or([gear, gear + 1], |first| [gear + first; 2]);
        let mut links: Vec<Link> = Vec::new();
        let mut waiting = VecDeque::from([(step, 0)]);
        while let Some((place, distance)) = waiting.pop_front() {
            let step = &steps[place];
            if distance > FURTHEST || step.line == 0 || links.iter().any(|link| link.step == place)
            {
                continue;
            }
            links.push(Link { step: place, line: step.line, distance });
            if place < since {
                continue;
            }
            let line = flow.line(step.line);
            let mut sources: Vec<usize> =
                step.caller.into_iter().filter(|&caller| caller >= since).collect();
            // It goes on from a call, and so depends on what that returned.
            sources.extend(step.is_resumed.then(|| place - 1));
            for &guard in &line.guards {
                let is_that_test = |&earlier: &usize| {
                    steps[earlier].line == guard && steps[earlier].caller == step.caller
                };
                sources.extend((since + 1..place).rev().find(is_that_test));
            }
            for name in line.names.iter().filter(|name| !gear_names.contains(&name.as_str())) {
                // One loop takes nothing from another whose counter has the same name.
                let is_other_loop = |&write: &usize| {
                    let other = steps[write].line;
                    other != step.line && line.is_loop && flow.line(other).is_loop
                };
                let write = writer(&recording.history(name, place), numbers);
                sources.extend(write.filter(|write| !is_other_loop(write)));
            }
            waiting.extend(sources.into_iter().map(|source| (source, distance + 1)));
        }
        links
    }
}

/// Of the writes to a list or a map, the last that concerns the gear with one of these `numbers`.
fn writer(history: &[(usize, &Value)], numbers: [usize; 2]) -> Option<usize> {
    let concerns_gear = |pair: &&[(usize, &Value)]| {
        let (Value::Array(now), Value::Array(before)) = (pair[0].1, pair[1].1) else {
            let is_changed = |key: &String| pair[0].1.get(key) != pair[1].1.get(key);
            return numbers.map(|number| number.to_string()).iter().any(is_changed);
        };
        if now.len() > before.len() {
            let added = &now[now.len() - 1];
            let parts: Vec<&Value> = match added {
                Value::Array(parts) => parts.iter().take(1).collect(),
                Value::Object(fields) => fields.values().collect(),
                _ => vec![added],
            };
            return numbers.iter().any(|&number| parts.contains(&&number.into()));
        }
        now.len() == before.len()
            && numbers
                .iter()
                .any(|&number| now.get(number) != before.get(number) && now[number] != 0)
    };
    let for_gear = history.windows(2).find(concerns_gear).map(|pair| pair[0].0);
    for_gear.or_else(|| history.iter().find(|(_, value)| !value.is_null()).map(|(step, _)| *step))
}
