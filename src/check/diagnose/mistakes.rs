//! The common mistakes, each modelled as one small deviation from the rule.

use crate::check::judge::Stage;
use crate::model::{Direction, Gear, Move};
use crate::problem::{Case, Problem};
#[allow(clippy::enum_glob_use, reason = "the models name nearly all of them")]
use Mistake::*;

macro_rules! mistakes {
    ($($name:ident $id:literal $stage:ident,)*) => {
        /// `docs/mistakes.md` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake { $($name,)* }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }

            pub const fn stage(self) -> Stage {
                match self { $(Self::$name => Stage::$stage,)* }
            }
        }
    };
}

mistakes! {
    TurnsBeforeComparing "turns-before-comparing" Spreading,
    NeighboursTurnEarly "neighbours-turn-early" Spreading,
    SpreadsOneGear "spreads-one-gear" Spreading,
    PassesStillGear "passes-still-gear" Spreading,
    StaleDirections "stale-directions" BetweenMoves,
    VisitedNotReset "visited-not-reset" BetweenMoves,
    LeftScanKeepsDirection "left-scan-keeps-direction" Spreading,
    RightScanKeepsDirection "right-scan-keeps-direction" Spreading,
    SmearedShift "smeared-shift" Turning,
    UnmaskedShift "unmasked-shift" BetweenMoves,
    SameDirection "same-direction" Spreading,
    NoAlternation "no-alternation" Spreading,
    DirectionReversed "direction-reversed" Turning,
    EqualPolesTurn "equal-poles-turn" Spreading,
    ContactsSwapped "contacts-swapped" Spreading,
    ContactsOffByOne "contacts-off-by-one" Spreading,
    ContactsReadOnce "contacts-read-once" BetweenMoves,
    MovesIgnored "moves-ignored" Turning,
    WeightsReversed "weights-reversed" Scoring,
    WeightsLinear "weights-linear" Scoring,
    CountsGears "counts-gears" Scoring,
    ScoresNorth "scores-north" Scoring,
}

/// A program that follows the rule but for a set of mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model(u32);

impl Model {
    pub fn of(mistakes: &[Mistake]) -> Self {
        Self(mistakes.iter().fold(0, |set, &mistake| set | (1 << mistake as u32)))
    }

    pub fn answer(self, problem: Problem, case: &Case) -> u64 {
        self.score(problem, self.states(case).last().as_ref().unwrap_or(&case.gears))
    }

    /// Its gears after each move.
    pub fn states(self, case: &Case) -> impl Iterator<Item = Vec<Gear>> {
        let mut running = Running {
            model: self,
            start: &case.gears,
            registers: case.gears.iter().map(|gear| gear.bits().into()).collect(),
            last_turns: vec![None; case.gears.len()],
        };
        case.moves.iter().map(move |&driven| running.apply(driven))
    }

    pub fn score(self, problem: Problem, gears: &[Gear]) -> u64 {
        let is_weighted = problem != Problem::Boj15662;
        let points = |(index, &gear): (usize, &Gear)| {
            let gear = if self.has(ScoresNorth) { Gear::from_bits(!gear.bits()) } else { gear };
            let index = if self.has(WeightsReversed) && is_weighted { 3 - index } else { index };
            if self.has(CountsGears) {
                problem.points(0, gear)
            } else if self.has(WeightsLinear) && is_weighted {
                (index as u64 + 1) * problem.points(0, gear)
            } else {
                problem.points(index, gear)
            }
        };
        gears.iter().enumerate().map(points).sum()
    }

    const fn has(self, mistake: Mistake) -> bool {
        self.0 & (1 << mistake as u32) != 0
    }
}

/// A model part of the way through a case.
struct Running<'a> {
    model: Model,
    start: &'a [Gear],
    /// Each gear's teeth, in the low byte of an `int`.
    registers: Vec<i32>,
    /// The way each gear last turned, in any move so far.
    last_turns: Vec<Option<Direction>>,
}

impl Running<'_> {
    fn apply(&mut self, driven: Move) -> Vec<Gear> {
        for (index, turn) in self.plan(driven).into_iter().enumerate() {
            let Some(direction) = turn else { continue };
            self.registers[index] = self.shifted(self.registers[index], direction);
            self.last_turns[index] = turn;
        }
        (0..self.start.len()).map(|index| self.gear(index)).collect()
    }

    fn plan(&self, mut driven: Move) -> Vec<Option<Direction>> {
        let has = |mistake| self.model.has(mistake);
        let mut turns = vec![None; self.start.len()];
        if has(MovesIgnored) {
            return turns;
        } else if has(StaleDirections) {
            turns.clone_from(&self.last_turns);
        }
        if has(DirectionReversed) {
            driven.direction = driven.direction.reversed();
        }
        let left = self.pulled(driven, (0..driven.index).rev());
        let right = self.pulled(driven, driven.index + 1..self.start.len());
        for &index in left.iter().chain(&right) {
            let direction = if has(SameDirection) {
                driven.direction
            } else if has(NoAlternation) {
                driven.direction.reversed()
            } else if has(LeftScanKeepsDirection) && index > driven.index {
                driven.direction_at(index + left.len())
            } else if has(RightScanKeepsDirection) && index < driven.index {
                driven.direction_at(index + right.len())
            } else {
                driven.direction_at(index)
            };
            turns[index] = Some(direction);
        }
        turns[driven.index] = Some(driven.direction);
        turns
    }

    /// Which of the gears on one side, given from the driven gear outward, are pulled along.
    fn pulled(&self, driven: Move, outward: impl Iterator<Item = usize>) -> Vec<usize> {
        let has = |mistake| self.model.has(mistake);
        let mut pulled = Vec::new();
        let mut inner = driven.index;
        for outer in outward {
            let has_turned_early =
                has(TurnsBeforeComparing) || has(NeighboursTurnEarly) && inner != driven.index;
            let teeth_seen = |index: usize| {
                if has(ContactsReadOnce) {
                    self.start[index]
                } else if index == inner && has_turned_early {
                    self.gear(index).turned(driven.direction_at(index))
                } else {
                    self.gear(index)
                }
            };
            let (mut left, mut right) =
                (teeth_seen(inner.min(outer)), teeth_seen(inner.max(outer)));
            if has(ContactsSwapped) {
                (left, right) = (right, left);
            }
            let differ = if has(ContactsOffByOne) {
                left.is_south(3) != right.is_south(7)
            } else {
                left.grips(right)
            };
            let is_barred = has(SpreadsOneGear) && inner != driven.index
                || has(VisitedNotReset) && self.last_turns[outer].is_some();
            if differ != has(EqualPolesTurn) && !is_barred {
                pulled.push(outer);
            } else if !has(PassesStillGear) {
                break;
            }
            inner = outer;
        }
        pulled
    }

    fn shifted(&self, register: i32, direction: Direction) -> i32 {
        let (top, last) = ((register >> 7) & 1, register & 1);
        match direction {
            Direction::Clockwise if self.model.has(SmearedShift) => (last << 7) | (top * 0x7F),
            Direction::Clockwise if self.model.has(UnmaskedShift) => (register >> 1) | (last << 7),
            Direction::CounterClockwise if self.model.has(UnmaskedShift) => (register << 1) | top,
            _ => low_byte(register).turned(direction).bits().into(),
        }
    }

    fn gear(&self, index: usize) -> Gear {
        low_byte(self.registers[index])
    }
}

fn low_byte(register: i32) -> Gear {
    Gear::from_bits(register.to_le_bytes()[0])
}
