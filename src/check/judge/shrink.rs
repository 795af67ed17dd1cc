//! From a failing input to one that cannot lose a case, a move or a gear and still fail.
//!
//! Each kind of part is dropped in halves, then quarters, down to single ones. Clearing teeth
//! comes last, and the rounds repeat until nothing changes. Every candidate is a legal input.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::{Runner, Trial};
use crate::check::Result;
use crate::check::host::End;
use crate::model::{Gear, Move};
use crate::problem::{Case, Input, Problem};

const MAX_RUNS: usize = 600;
/// So that a program under a short limit may reach it several times.
const LEAST_WAITING: Duration = Duration::from_secs(6);
/// With more `1` teeth than this, they are only cleared a whole position at a time.
const MAX_SINGLE_TEETH: usize = 100;

/// Which failures may take the place of the one that is being shrunk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    AnyFailure,
    /// For an input that was chosen to show one fault, in a program that may have others.
    SameVerdict,
}

/// The smallest failure found, and whether it is known to be minimal.
pub fn shrink(runner: &Runner, failure: &Arc<Trial>, keep: Keep) -> Result<(Arc<Trial>, bool)> {
    let mut shrinker = Shrinker {
        runner,
        best: Arc::clone(failure),
        keep,
        runs_left: MAX_RUNS,
        waiting_left: (2 * runner.limits.time).max(LEAST_WAITING),
    };
    loop {
        let start = Arc::clone(&shrinker.best);
        shrinker.drop_parts()?;
        if shrinker.is_spent() {
            return Ok((shrinker.best, false));
        }
        // Tidier teeth are not worth waiting out a limit again and again.
        if Arc::ptr_eq(&start, &shrinker.best) && runner.reader.verdict(&start).is_within_limits() {
            shrinker.clear_teeth()?;
        }
        if Arc::ptr_eq(&start, &shrinker.best) {
            // A smaller input that fails in another way would make this one not minimal.
            let is_minimal = keep == Keep::AnyFailure || !shrinker.has_seen_smaller_failure();
            return Ok((start, is_minimal));
        }
    }
}

struct Shrinker<'a> {
    runner: &'a Runner<'a>,
    best: Arc<Trial>,
    keep: Keep,
    runs_left: usize,
    /// Runs that reach a limit are charged a nominal time, so the result is the same on any machine.
    waiting_left: Duration,
}

impl Shrinker<'_> {
    fn is_spent(&self) -> bool {
        self.runs_left == 0 || self.waiting_left.is_zero()
    }

    fn drop_parts(&mut self) -> Result<()> {
        self.reduce(<[Case]>::len, without)?;
        for case in 0..self.best.input.cases().len() {
            self.reduce_case(case, |case| case.moves.len(), without_moves)?;
            self.skip_ahead(case)?;
            if self.best.input.problem() == Problem::Boj15662 {
                self.reduce_case(case, |case| case.gears.len(), without_gears)?;
            }
        }
        Ok(())
    }

    /// Early moves may only set the scene, so try starting from the gears that they leave.
    fn skip_ahead(&mut self, place: usize) -> Result<()> {
        let cases = self.best.input.cases();
        let moves = &cases[place].moves;
        let kept = [1, 2].into_iter().filter(|&kept| kept < moves.len());
        let later = |done| Case::new(cases[place].gears_after(done), &moves[done..]);
        let candidates: Vec<Input> = kept
            .map(|kept| self.input(replacing(cases, place, later(moves.len() - kept))))
            .collect();
        self.adopt_first(&candidates).map(drop)
    }

    fn clear_teeth(&mut self) -> Result<()> {
        for case in 0..self.best.input.cases().len() {
            if south_teeth(&self.best.input.cases()[case]).count() > MAX_SINGLE_TEETH {
                self.reduce_case(case, |_| 8, without_positions)?;
            } else {
                self.reduce_case(case, |case| south_teeth(case).count(), without_teeth)?;
            }
        }
        Ok(())
    }

    fn reduce_case(
        &mut self,
        place: usize,
        count: fn(&Case) -> usize,
        remove: fn(&Case, Range<usize>) -> Option<Case>,
    ) -> Result<()> {
        self.reduce(
            |cases| count(&cases[place]),
            |cases, parts| Some(replacing(cases, place, remove(&cases[place], parts)?)),
        )
    }

    /// Removes ever smaller stretches of some kind of part, last first.
    fn reduce(
        &mut self,
        count: impl Fn(&[Case]) -> usize,
        remove: impl Fn(&[Case], Range<usize>) -> Option<Vec<Case>>,
    ) -> Result<()> {
        let mut size = count(self.best.input.cases());
        while size > 0 {
            size = size.min(count(self.best.input.cases())).div_ceil(2).max(1);
            let mut end = count(self.best.input.cases());
            loop {
                let stretches =
                    (1..=end).rev().step_by(size).map(|end| end.saturating_sub(size)..end);
                let candidate = |parts: Range<usize>| {
                    Some((parts.start, self.input(remove(self.best.input.cases(), parts)?)))
                };
                let (starts, candidates): (Vec<_>, Vec<_>) =
                    stretches.filter_map(candidate).unzip();
                let Some(adopted) = self.adopt_first(&candidates)? else { break };
                end = starts[adopted];
            }
            size -= usize::from(size == 1);
        }
        Ok(())
    }

    /// Moves to the first candidate that fails, and returns its place.
    fn adopt_first(&mut self, candidates: &[Input]) -> Result<Option<usize>> {
        const BATCH: usize = 32;
        let Runner { reader, limits, .. } = *self.runner;
        let (keep, verdict) = (self.keep, reader.verdict(&self.best));
        let is_kept = |trial: &Trial| match keep {
            Keep::AnyFailure => reader.fails(trial),
            Keep::SameVerdict => reader.verdict(trial) == verdict,
        };
        // The budget is looked at between batches.
        for batch in candidates.chunks(BATCH) {
            if self.is_spent() {
                break;
            }
            let failure = self.runner.find(batch.iter().cloned(), is_kept)?;
            let is_it = |input: &Input| failure.as_ref().is_some_and(|trial| trial.input == *input);
            let runs = batch.iter().position(is_it).map_or(batch.len(), |place| place + 1);
            self.runs_left = self.runs_left.saturating_sub(runs);
            if let Some(failure) = failure.clone() {
                self.waiting_left = self.waiting_left.saturating_sub(match failure.run.end {
                    _ if failure.run.is_out_of_fuel => Duration::ZERO,
                    End::OutOfTime => limits.time,
                    End::OutOfMemory | End::WroteTooMuch => Duration::from_secs(1),
                    End::Stalled => limits.patience,
                    _ => Duration::ZERO,
                });
                self.best = failure;
                return Ok(candidates.iter().position(is_it));
            }
        }
        Ok(None)
    }

    fn has_seen_smaller_failure(&self) -> bool {
        let size = |input: &Input| -> usize {
            input.cases().iter().map(|case| case.gears.len() + case.moves.len()).sum()
        };
        let mut failures =
            self.runner.trials().into_iter().filter(|trial| self.runner.reader.fails(trial));
        failures.any(|trial| size(&trial.input) < size(&self.best.input))
    }

    fn input(&self, cases: Vec<Case>) -> Input {
        Input::of_sound(self.best.input.problem(), cases)
    }
}

fn replacing(cases: &[Case], place: usize, case: Case) -> Vec<Case> {
    [&cases[..place], &[case], &cases[place + 1..]].concat()
}

/// `None` if nothing would be left.
fn without<T: Clone>(parts: &[T], dropped: Range<usize>) -> Option<Vec<T>> {
    (dropped.len() < parts.len()).then(|| [&parts[..dropped.start], &parts[dropped.end..]].concat())
}

fn without_moves(case: &Case, dropped: Range<usize>) -> Option<Case> {
    Some(Case::new(case.gears.as_slice(), without(&case.moves, dropped)?))
}

/// Moves on the dropped gears go too, unless they are all there is: then a neighbour takes them.
fn without_gears(case: &Case, dropped: Range<usize>) -> Option<Case> {
    let gears = without(&case.gears, dropped.clone())?;
    let survives = |driven: &Move| !dropped.contains(&driven.index);
    let any_survives = case.moves.iter().any(survives);
    let renumber = |driven: &Move| {
        let dropped_before = driven.index.clamp(dropped.start, dropped.end) - dropped.start;
        Move::new((driven.index - dropped_before).min(gears.len() - 1), driven.direction)
    };
    let moves: Vec<Move> = case
        .moves
        .iter()
        .filter(|driven| survives(driven) || !any_survives)
        .map(renumber)
        .collect();
    Some(Case::new(gears, moves))
}

/// Each `1` tooth, as its gear's index and its place on the gear.
fn south_teeth(case: &Case) -> impl Iterator<Item = (usize, usize)> {
    let teeth = (0..case.gears.len()).flat_map(|index| (0..8).map(move |tooth| (index, tooth)));
    teeth.filter(|&(index, tooth)| case.gears[index].is_south(tooth))
}

fn without_teeth(case: &Case, cleared: Range<usize>) -> Option<Case> {
    clearing(case, south_teeth(case).take(cleared.end).skip(cleared.start))
}

fn without_positions(case: &Case, cleared: Range<usize>) -> Option<Case> {
    clearing(case, south_teeth(case).filter(|(_, tooth)| cleared.contains(tooth)))
}

/// `None` if there is nothing to clear.
fn clearing(case: &Case, teeth: impl Iterator<Item = (usize, usize)>) -> Option<Case> {
    let mut gears: Vec<Gear> = case.gears.clone();
    for (index, tooth) in teeth {
        gears[index] = gears[index].with_tooth(tooth, false);
    }
    (gears != case.gears).then(|| Case::new(gears, case.moves.as_slice()))
}
