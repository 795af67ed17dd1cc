//! A taught method's own working, worded from the events that it reports as it runs.

use std::collections::BTreeSet;

use crate::messages::terminal::{FAINT, paint, wrap};
use crate::messages::{Lang, say};
use crate::methods::{Event, Taught};
use crate::model::{Gear, Move};
use crate::solve::Method;

/// A list is cut to its last entries, and the call tree stops indenting, beyond this.
const SHOWN: usize = 6;

pub struct Working {
    method: Box<dyn Taught>,
    title: String,
    lang: Lang,
}

impl Working {
    /// `None` if the method has no working to show.
    pub fn new(method: Method, gears: &[Gear], lang: Lang) -> Option<Self> {
        let title = if method == Method::Bfs {
            say!(lang, "working-title-reversed")
        } else {
            say!(lang, "working-title")
        };
        Some(Self { method: method.teach(gears).ok()??, title, lang })
    }

    /// Carries out the next move, and words what the method did to the `shown` gears.
    pub fn lines(&mut self, driven: Move, shown: &BTreeSet<usize>) -> Vec<String> {
        let lang = self.lang;
        let mut lines = vec![String::new(), paint(FAINT, wrap("  ", &self.title))];
        // The gears whose calls have not yet returned.
        let mut calls: Vec<usize> = Vec::new();
        let mut skipping = false;
        self.method.apply(driven, &mut |event| {
            if let Event::Called { turn } = event {
                calls.push(turn.index);
            }
            if subject(event).is_none_or(|index| shown.contains(&index)) {
                let indent = "| ".repeat(calls.len().saturating_sub(1).min(SHOWN));
                let lead = format!("    {indent}");
                lines.extend(describe(event, lang).lines().map(|line| wrap(&lead, line)));
                skipping = false;
            } else if !skipping {
                lines.push("    :".into());
                skipping = true;
            }
            if let Event::Shifted { index, .. } = event {
                calls.pop_if(|caller| *caller == index);
            }
        });
        lines
    }
}

fn subject(event: Event) -> Option<usize> {
    match event {
        Event::Swept { .. } => None,
        Event::Called { turn } => Some(turn.index),
        Event::Listed { pending } => pending.last().map(|turn| turn.index),
        Event::Compared { left: index, .. }
        | Event::Searched { index, .. }
        | Event::Shifted { index, .. }
        | Event::Copied { index, .. }
        | Event::TopMoved { index, .. } => Some(index),
    }
}

fn describe(event: Event, lang: Lang) -> String {
    let pair = |turn: &Move| format!("({},{})", turn.index + 1, turn.direction.sign());
    match event {
        Event::Compared { left, teeth: [a, b] } => {
            let xor = format!("{a} ^ {b} = {}", a ^ b);
            say!(lang, "working-compared", left = left + 1, right = left + 2, xor = xor)
        }
        Event::Searched { index, queue, turns, visited } => {
            let visited = (0..visited.len()).filter(|&index| visited[index]);
            let visited = visited.map(|index| (index + 1).to_string());
            let (queue, turns) = (list(queue.iter().map(pair)), list(turns.iter().map(pair)));
            say!(
                lang,
                "working-searched",
                gear = index + 1,
                queue = queue,
                turns = turns,
                visited = list(visited)
            )
        }
        Event::Called { turn } => format!("turn{}", pair(&turn)),
        Event::Listed { pending } => {
            say!(lang, "working-listed", pending = list(pending.iter().map(pair)))
        }
        Event::Swept { first, last } => {
            say!(lang, "working-swept", first = first + 1, last = last + 1)
        }
        Event::Shifted { index, leftward, before, after } => {
            let (operator, from) = if leftward { ("<<", 7) } else { (">>", 0) };
            let shift = format!("{before:08b} {operator} 1 -> {after:08b}");
            let bit = before >> from & 1;
            say!(
                lang,
                "working-shifted",
                gear = index + 1,
                shift = shift,
                bit = bit,
                from = from,
                to = 7 - from
            )
        }
        Event::Copied { index, before, after } => {
            say!(
                lang,
                "working-copied",
                gear = index + 1,
                change = format!("{before:?} -> {after:?}")
            )
        }
        Event::TopMoved { index, before, after } => {
            say!(lang, "working-top-moved", gear = index + 1, before = before, after = after)
        }
    }
}

/// Only the entries that are shown are worded, since a list may hold a thousand.
fn list(entries: impl DoubleEndedIterator<Item = String>) -> String {
    let mut entries: Vec<String> = entries.rev().take(SHOWN + 1).collect();
    if let Some(earlier) = entries.get_mut(SHOWN) {
        *earlier = "…".into();
    }
    entries.reverse();
    format!("[{}]", entries.join(" "))
}
