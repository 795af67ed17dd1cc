//! A taught method's own working, worded from the events that it reports as it runs.

use std::collections::BTreeSet;

use super::words;
use crate::messages::terminal::{FAINT, paint, wrap};
use crate::messages::{Lang, say};
use crate::methods::{Event, Taught};
use crate::model::{Gear, Move};
use crate::solve::Method;

/// A list is cut to its last entries, and the call tree stops indenting, beyond this.
const SHOWN: usize = 6;

pub struct Working {
    method: Box<dyn Taught>,
    /// Whether the top tooth is bit 0.
    is_reversed: bool,
    has_started: bool,
    lang: Lang,
}

impl Working {
    /// `None` if the method has no working to show.
    pub fn new(method: Method, gears: &[Gear], lang: Lang) -> Option<Self> {
        let is_reversed = method == Method::Bfs;
        Some(Self { method: method.teach(gears).ok()??, is_reversed, has_started: false, lang })
    }

    /// How the text of the `shown` gears becomes numbers, in a method that keeps numbers.
    fn reading(&self, shown: &BTreeSet<usize>) -> Vec<String> {
        let (lang, gears) = (self.lang, self.method.gears());
        let mut lines = Vec::new();
        for &index in shown {
            let Some(number) = self.method.number(index) else { return lines };
            let reversal = if self.is_reversed { "[::-1]" } else { "" };
            let code =
                format!("int(\"{}\"{reversal}, 2) = {number:#010b} = {number}", gears[index]);
            lines.push(format!(
                "    {}",
                say!(lang, "working-gear", gear = index + 1, working = code)
            ));
        }
        let title = say!(lang, "working-read", reversed = self.is_reversed);
        [vec![String::new(), paint(FAINT, wrap("  ", &title))], lines].concat()
    }

    /// Carries out the next move, and words what the method did to the `shown` gears.
    pub fn lines(&mut self, driven: Move, shown: &BTreeSet<usize>) -> Vec<String> {
        let lang = self.lang;
        let mut lines = if self.has_started { Vec::new() } else { self.reading(shown) };
        self.has_started = true;
        lines.extend([String::new(), paint(FAINT, wrap("  ", &say!(lang, "working-title")))]);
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
        | Event::Masked { left: index, .. }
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
            let working = format!("{a} {} {b}", if a == b { "==" } else { "!=" });
            say!(lang, "working-compared", left = left + 1, right = left + 2, working = working)
        }
        Event::Masked { left, gears, bits, teeth } => {
            let xor =
                format!("right ^ left = {} ^ {} = {}", teeth[0], teeth[1], teeth[0] ^ teeth[1]);
            let mut lines = vec![say!(
                lang,
                "working-compared",
                left = left + 1,
                right = left + 2,
                working = xor
            )];
            for (side, name) in ["right", "left "].into_iter().enumerate() {
                let (gear, bit, tooth) = (gears[side], bits[side], teeth[side]);
                lines.push(format!(
                    "  {name} = ({gear:#010b} & {:#010b}) >> {bit} = {tooth}",
                    1 << bit
                ));
            }
            lines.join("\n")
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
        Event::Shifted { index, direction, leftward, before: gear, after } => {
            let (code, shifted, put_back) = if leftward {
                ("((gear << 1) & 0b11111111) | (gear >> 7)", (gear << 1) & 0xFF, gear >> 7)
            } else {
                ("(gear >> 1) | ((gear & 1) << 7)", gear >> 1, (gear & 1) << 7)
            };
            let way = words::turn(Some(direction), lang);
            let title = say!(
                lang,
                "working-shifted",
                gear = index + 1,
                way = way,
                number = format!("{gear:#010b}")
            );
            format!("{title}\n  {code}\n  = {shifted:#010b} | {put_back:#010b} = {after:#010b}")
        }
        Event::Copied { index, before, after } => {
            say!(
                lang,
                "working-gear",
                gear = index + 1,
                working = format!("{before:?} -> {after:?}")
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
