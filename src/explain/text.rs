//! The trace for a terminal: a row for each gear, and between them a row for each contact.

use std::collections::BTreeSet;

use super::words::{self, SHORT_TRAIN};
use super::working::Working;
use crate::messages::terminal::{FAINT, GOOD, NOTABLE, STRONG, pad, paint, wrap};
use crate::messages::{Lang, say};
use crate::model::Gear;
use crate::solve::Method;
use crate::trace::{Contact, Step, Trace};

pub(super) fn render(traces: &[Trace], method: Method, lang: Lang) -> String {
    let mut lines = vec![paint(FAINT, wrap("", &say!(lang, "text-legend")))];
    for trace in traces {
        lines.extend([String::new(), paint(STRONG, words::case_title(trace, lang))]);
        let mut working = Working::new(method, trace.start(), lang);
        for step in trace.steps() {
            lines.extend(step_lines(&step, lang));
            if let Some(working) = &mut working {
                lines.extend(working.lines(step.driven, &near_the_action(&step)));
            }
        }
        lines.extend(score_lines(trace, lang));
    }
    lines.join("\n") + "\n"
}

/// The last few moves of a case, and its score.
pub fn ending(trace: &Trace, moves: usize, lang: Lang) -> Vec<String> {
    let steps = trace.steps().skip(trace.steps().len().saturating_sub(moves));
    let score = [String::new(), words::score(trace.problem, trace.end(), lang)];
    steps.flat_map(|step| step_lines(&step, lang)).chain(score).collect()
}

/// All of a short train; of a long one, the gears round the driven one and the ends of the turn.
fn near_the_action(step: &Step) -> BTreeSet<usize> {
    let gears = step.before.len();
    if gears <= SHORT_TRAIN {
        return (0..gears).collect();
    }
    let centres = [step.turned.start, step.driven.index, step.turned.end - 1];
    centres.into_iter().flat_map(|index| index.saturating_sub(1)..gears.min(index + 2)).collect()
}

fn step_lines(step: &Step, lang: Lang) -> Vec<String> {
    let heads = [
        say!(lang, "column-gear"),
        say!(lang, "column-before"),
        say!(lang, "column-turn"),
        say!(lang, "column-after"),
    ];
    let title = format!("{}  ({})", words::move_title(step, lang), step.driven);
    let mut lines = vec![String::new(), paint(STRONG, title), paint(FAINT, row(&heads))];
    let gap = |from: usize, to: usize| {
        let turn = step.turned.contains(&from);
        let (first, count) = (from + 1, to - from);
        let note = if turn {
            say!(lang, "gap-turns", first = first, last = to, count = count)
        } else {
            say!(lang, "gap-stays", first = first, last = to, count = count)
        };
        paint(FAINT, format!("  {}{note}", pad(":", 10)))
    };
    let mut next = 0;
    for index in near_the_action(step) {
        if index > next {
            lines.push(gap(next, index));
        } else if index > 0 {
            lines.push(contact_row(step, index - 1, lang));
        }
        lines.push(gear_row(step, index, lang));
        next = index + 1;
    }
    if next < step.before.len() {
        lines.push(gap(next, step.before.len()));
    }
    lines
}

fn row([gear, before, turn, after]: &[String; 4]) -> String {
    format!("  {}{}{}{after}", pad(gear, 10), pad(before, 16), pad(turn, 30))
}

fn gear_row(step: &Step, index: usize, lang: Lang) -> String {
    let mark = |(tooth, digit): (usize, char)| match tooth {
        Gear::LEFT | Gear::RIGHT => paint(NOTABLE, format!("[{digit}]")),
        _ => digit.to_string(),
    };
    let before = step.before[index].to_string().chars().enumerate().map(mark).collect();
    let mut turn = words::turn(step.turn(index), lang);
    if index == step.driven.index {
        turn = say!(lang, "driven", way = turn);
    }
    let turn = if step.turned.contains(&index) { paint(GOOD, turn) } else { turn };
    row(&[(index + 1).to_string(), before, turn, step.after[index].to_string()])
}

fn contact_row(step: &Step, left: usize, lang: Lang) -> String {
    let (style, verdict) = match step.contact(left) {
        Contact::Passes => (NOTABLE, say!(lang, "contact-passes")),
        Contact::Stops => (NOTABLE, say!(lang, "contact-stops")),
        Contact::Unreached => (FAINT, say!(lang, "contact-unreached")),
    };
    let poles = (
        words::pole(step.before[left], Gear::RIGHT),
        words::pole(step.before[left + 1], Gear::LEFT),
    );
    paint(style, format!("{:15}{} | {}  {verdict}", "", poles.0, poles.1))
}

pub fn score_lines(trace: &Trace, lang: Lang) -> Vec<String> {
    let mut lines = vec![String::new(), paint(STRONG, words::end_title(trace, lang))];
    if trace.end().len() <= SHORT_TRAIN {
        for (index, &gear) in trace.end().iter().enumerate() {
            let (pole, points) = (words::pole(gear, Gear::TOP), trace.problem.points(index, gear));
            let term = say!(lang, "score-term", pole = pole, points = points);
            lines.push(format!("  {:<10}{}{term}", index + 1, pad(&gear.to_string(), 16)));
        }
    }
    lines.push(format!("  {}", paint(STRONG, words::score(trace.problem, trace.end(), lang))));
    lines
}
