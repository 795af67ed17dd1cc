//! From an input to its answers, in memory that does not grow with the number of moves.

use std::fmt;
use std::io::{Cursor, Read};
use std::iter::FusedIterator;
use std::sync::mpsc;
use std::thread;

use crate::engine::{Engine, PackedMove};
use crate::methods::{self, Bfs, List, Recursive, Ring, Sweep, Taught};
use crate::model::Gear;
use crate::problem::{Fault, Input, InputError, Problem, Reader};

/// From this many moves, one thread reads them while another turns the gears.
const WORTH_A_THREAD: u64 = 100_000;
/// Moves handed over at once: enough that waking the other thread costs little.
const PARCEL: usize = 1 << 15;

/// A way to work out the moves. All give the same answers.
///
/// All but [`Method::Auto`] are ways the puzzle is taught, and refuse trains of over 1,000 gears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The tuned path: O(1) a move on four gears, and amortised O(log T) on T gears.
    #[default]
    Auto,
    /// Breadth-first search, with the turns waiting in a second queue.
    Bfs,
    /// Recursion to both sides, turning each gear on the way back.
    Recursive,
    /// Recursion that lists the turns, on gears held as arrays.
    List,
    /// A circular queue for each gear, of which only the top index moves.
    Ring,
    /// One loop to the left and one to the right.
    Sweep,
}

impl Method {
    /// These gears in a taught method's hands, or `None` for the tuned path.
    pub(crate) fn teach(self, gears: &[Gear]) -> Result<Option<Box<dyn Taught>>, InputError> {
        Ok(Some(match self {
            Self::Auto => return Ok(None),
            _ if gears.len() > methods::LONGEST_TAUGHT_TRAIN => {
                return Err(Fault::TrainTooLong(methods::LONGEST_TAUGHT_TRAIN).into());
            }
            Self::Bfs => Box::new(Bfs::new(gears)),
            Self::Recursive => Box::new(Recursive::new(gears)),
            Self::List => Box::new(List::new(gears)),
            Self::Ring => Box::new(Ring::new(gears)),
            Self::Sweep => Box::new(Sweep::new(gears)),
        }))
    }
}

/// The answer to one case. It displays as the line that the judge expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The problem, as given or as told from the input's shape.
    pub problem: Problem,
    /// The case's number, from 1.
    pub case: u64,
    /// The score after the last move.
    pub score: u64,
    /// The answer that stood under the case in the input, if one did.
    pub pasted: Option<u64>,
    /// The line of a heading that may have been meant as the number of gears.
    pub(crate) skipped_count: Option<u64>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.answer_line(self.case, self.score).fmt(f)
    }
}

/// How to read and solve an input. By default it is read leniently, its problem is told from its
/// shape, and it is solved on the tuned path.
///
/// ```
/// use cogwheel::solve::{Method, Solver};
///
/// let two_cases = "1\n00000001\n1\n1 1\n\n1\n00000001\n1\n1 0\n";
/// let mut answers = Solver::new().method(Method::Bfs).solve(two_cases.as_bytes());
/// assert_eq!(answers.next().unwrap()?.to_string(), "1");
/// assert_eq!(answers.next().unwrap().unwrap_err().line, Some(9));
/// assert!(answers.next().is_none());
/// # Ok::<(), cogwheel::problem::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Solver {
    problem: Option<Problem>,
    method: Method,
    strict: bool,
}

impl Solver {
    /// The default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the input as this problem's, whatever its shape. `None` lets the shape decide.
    pub fn problem(self, problem: impl Into<Option<Problem>>) -> Self {
        Self { problem: problem.into(), ..self }
    }

    /// Solves by this method.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Whether to accept only what [`Input::read_strict`] does.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// The answers, case by case. A fault in the input is the last item: whole cases before it
    /// keep their answers. `source` needs no buffer.
    pub fn solve<'a, R: Read + 'a>(
        &self,
        source: R,
    ) -> impl FusedIterator<Item = Result<Answer, InputError>> + use<'a, R> {
        let source: Result<Box<dyn Read>, _> = if self.strict {
            Input::read_strict(source, self.problem)
                .map(|input| Box::new(Cursor::new(input.to_string())) as _)
        } else {
            Ok(Box::new(source))
        };
        let method = self.method;
        let mut state = Some(source.map(|source| Reader::new(source, self.problem)));
        std::iter::from_fn(move || {
            let answer = match &mut state {
                Some(Ok(reader)) => next_answer(reader, method).transpose()?,
                _ => Err(state.take()?.err()?),
            };
            if answer.is_err() {
                state = None;
            }
            Some(answer)
        })
        .fuse()
    }
}

fn next_answer(
    reader: &mut Reader<impl Read>,
    method: Method,
) -> Result<Option<Answer>, InputError> {
    let Some(opening) = reader.open_case()? else { return Ok(None) };
    let gears = if let Some(mut taught) = method.teach(&opening.gears)? {
        while let Some(moves) = reader.moves()? {
            for driven in moves {
                taught.apply(driven.unpack(), &mut |_| {});
            }
        }
        taught.gears()
    } else {
        let mut engine = Engine::new(&opening.gears);
        if opening.moves >= WORTH_A_THREAD
            && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
        {
            turn_while_reading(reader, &mut engine)?;
        }
        while let Some(moves) = reader.moves()? {
            engine.apply(moves);
        }
        engine.gears()
    };
    let (problem, pasted) = (opening.problem, reader.close_case()?);
    let (case, skipped_count) = (opening.number, opening.skipped_count);
    Ok(Some(Answer { problem, case, score: problem.score(&gears), pasted, skipped_count }))
}

/// Reads the rest of a case's moves, or none of them if no thread can be had.
fn turn_while_reading(
    reader: &mut Reader<impl Read>,
    engine: &mut Engine,
) -> Result<(), InputError> {
    thread::scope(|scope| {
        let (sender, parcels) = mpsc::sync_channel::<Vec<PackedMove>>(8);
        let turn = move || parcels.iter().for_each(|moves| engine.apply(&moves));
        if thread::Builder::new().spawn_scoped(scope, turn).is_err() {
            return Ok(());
        }
        loop {
            let mut parcel = Vec::with_capacity(2 * PARCEL);
            while parcel.len() < PARCEL
                && let Some(moves) = reader.moves()?
            {
                parcel.extend_from_slice(moves);
            }
            if parcel.is_empty() || sender.send(parcel).is_err() {
                return Ok(());
            }
        }
    })
}
