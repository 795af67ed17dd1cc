//! From an input to its traces, stopping as soon as it is more than a format can show.

use std::io::Read;
use std::ops::RangeInclusive;

use super::Format;
use crate::model::Train;
use crate::problem::{Case, InputError, Problem, Reader};
use crate::solve::Method;
use crate::trace::Trace;

/// A trace holds every gear after every move; this bounds its memory, and the size of the JSON.
const MAX_GEAR_STATES: usize = 5_000_000;

pub enum Refusal {
    Input(InputError),
    /// The input has only this many cases.
    NoSuchCase(u64),
    /// This case has only this many moves.
    NoSuchMoves {
        case: u64,
        moves: u64,
    },
    TooLarge {
        gears: usize,
        moves: usize,
        gear_states: usize,
    },
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

/// What is to be shown, and how.
pub struct Request {
    pub problem: Option<Problem>,
    pub only_case: Option<u64>,
    /// Counted from 1.
    pub only_moves: Option<RangeInclusive<u64>>,
    pub method: Method,
    pub format: Format,
}

/// `on_skipped_count` hears of each heading that may have been meant as the number of gears.
pub fn load(
    source: impl Read,
    request: &Request,
    on_skipped_count: impl Fn(u64),
) -> Result<Vec<Trace>, Refusal> {
    let &Request { problem, only_case, method, format, .. } = request;
    let wanted = request.only_moves.clone().unwrap_or(1..=u64::MAX);
    let (max_gears, max_moves) = match format {
        Format::Svg => (12, 200),
        Format::Text | Format::Html => (10_000, 10_000),
        Format::Json => (10_000, 100_000),
    };
    let mut reader = Reader::new(source, problem);
    let mut traces = Vec::new();
    let (mut cases, mut all_moves, mut gear_states) = (0, 0, 0);
    while let Some(opening) = reader.open_case()? {
        cases = opening.number;
        if only_case.is_some_and(|wanted| wanted != cases) {
            while reader.moves()?.is_some() {}
            reader.close_case()?;
            continue;
        }
        method.teach(&opening.gears)?;
        opening.skipped_count.map(&on_skipped_count);
        if request.only_moves.is_some() && *wanted.end() > opening.moves {
            return Err(Refusal::NoSuchMoves { case: cases, moves: opening.moves });
        }
        let mut start = Train::new(opening.gears.as_slice());
        let mut case = Case::new(opening.gears, []);
        let mut number = 0;
        let (moves, states) = loop {
            // A case without moves still takes room.
            let moves = all_moves + case.moves.len().max(1);
            let states = gear_states + case.gears.len() * case.moves.len().max(1);
            if case.gears.len() > max_gears || moves > max_moves || states > MAX_GEAR_STATES {
                return Err(Refusal::TooLarge {
                    gears: max_gears,
                    moves: max_moves,
                    gear_states: MAX_GEAR_STATES,
                });
            }
            let Some(batch) = reader.moves()? else { break (moves, states) };
            for driven in batch.iter().map(|driven| driven.unpack()) {
                number += 1;
                if number < *wanted.start() {
                    start.apply(driven).expect("the reader has checked it");
                } else if number <= *wanted.end() {
                    case.moves.push(driven);
                }
            }
        };
        (all_moves, gear_states) = (moves, states);
        reader.close_case()?;
        case.gears = start.gears().into();
        let mut trace = Trace::new(opening.problem, cases, &case);
        trace.moves_left_out = [wanted.start() - 1, number.saturating_sub(*wanted.end())];
        traces.push(trace);
        if only_case.is_some() {
            break;
        }
    }
    if traces.is_empty() { Err(Refusal::NoSuchCase(cases)) } else { Ok(traces) }
}
