//! The sentences that the text, the picture and the page all use.

use crate::messages::{Lang, say};
use crate::model::{Direction, Gear};
use crate::problem::Problem;
use crate::trace::{Contact, Step, Trace};

/// The longest train whose every gear is listed.
pub const SHORT_TRAIN: usize = 12;

pub fn pole(gear: Gear, tooth: usize) -> char {
    if gear.is_south(tooth) { 'S' } else { 'N' }
}

pub fn turn(turn: Option<Direction>, lang: Lang) -> String {
    match turn {
        Some(Direction::Clockwise) => say!(lang, "clockwise"),
        Some(Direction::CounterClockwise) => say!(lang, "counter-clockwise"),
        None => say!(lang, "stays"),
    }
}

pub fn case_title(trace: &Trace, lang: Lang) -> String {
    let [before, after] = trace.moves_left_out;
    let last = before + trace.steps().len() as u64;
    let (problem, gears) = (trace.problem, trace.start().len());
    let title = say!(
        lang,
        "case-title",
        problem = problem,
        case = trace.number,
        gears = gears,
        moves = last + after
    );
    if before + after == 0 {
        title
    } else {
        say!(lang, "case-title-part", title = title, first = before + 1, last = last)
    }
}

/// For the gears as they stand after the last move that is shown.
pub fn end_title(trace: &Trace, lang: Lang) -> String {
    match trace.moves_left_out {
        [_, 0] => say!(lang, "score-title"),
        [before, _] => say!(lang, "score-title-part", number = before + trace.steps().len() as u64),
    }
}

pub fn move_title(step: &Step, lang: Lang) -> String {
    let way = turn(Some(step.driven.direction), lang);
    say!(lang, "move-title", number = step.number, gear = step.driven.index + 1, way = way)
}

/// What turned, and where and why the turn stopped, a sentence each.
pub fn reasons(step: &Step, lang: Lang) -> Vec<String> {
    let (first, last) = (step.turned.start + 1, step.turned.end);
    let mut sentences = vec![if first == last {
        say!(lang, "reason-alone", gear = first)
    } else {
        say!(lang, "reason-spreads", first = first, last = last, count = step.turned.len())
    }];
    for left in (0..step.before.len() - 1).filter(|&left| step.contact(left) == Contact::Stops) {
        let pole = pole(step.before[left], Gear::RIGHT);
        sentences.push(say!(lang, "reason-stops", left = left + 1, right = left + 2, pole = pole));
    }
    sentences
}

/// The score term by term, or as a count where there would be too many terms.
pub fn score(problem: Problem, gears: &[Gear], lang: Lang) -> String {
    let score = problem.score(gears);
    if gears.len() > SHORT_TRAIN {
        return say!(lang, "score-count", score = score, gears = gears.len());
    }
    let term = |(index, &gear)| problem.points(index, gear).to_string();
    let terms: Vec<String> = gears.iter().enumerate().map(term).collect();
    say!(lang, "score-sum", terms = terms.join(" + "), score = score)
}
