//! The common mistakes, each modelled as one small deviation from the rule.

use super::Stage;
use crate::model::{Direction, Gear, Move};
use crate::problem::{Case, Problem};
use crate::trace::Frame;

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

impl Mistake {
    /// What a program with this mistake answers.
    pub fn answer(self, problem: Problem, case: &Case) -> u64 {
        let last = self.frames(case).last();
        self.score(problem, last.as_ref().map_or(&case.gears, |frame| &frame.gears))
    }

    /// What it does in each move.
    pub fn frames(self, case: &Case) -> impl Iterator<Item = Frame> {
        let mut program = Model {
            mistake: self,
            start: &case.gears,
            registers: case.gears.iter().map(|gear| gear.bits().into()).collect(),
            last_turns: vec![None; case.gears.len()],
        };
        case.moves.iter().map(move |&driven| program.apply(driven))
    }

    pub fn score(self, problem: Problem, gears: &[Gear]) -> u64 {
        let is_weighted = problem != Problem::Boj15662;
        let points = |(index, &gear): (usize, &Gear)| match self {
            Self::ScoresNorth => problem.points(index, Gear::from_bits(!gear.bits())),
            Self::WeightsReversed if is_weighted => problem.points(3 - index, gear),
            Self::WeightsLinear if is_weighted => (index as u64 + 1) * problem.points(0, gear),
            Self::CountsGears => problem.points(0, gear),
            _ => problem.points(index, gear),
        };
        gears.iter().enumerate().map(points).sum()
    }
}

/// A program that follows the rule in all but one respect.
struct Model<'a> {
    mistake: Mistake,
    start: &'a [Gear],
    /// Each gear's teeth, in the low byte of an `int`.
    registers: Vec<i32>,
    /// The way each gear last turned, in any move so far.
    last_turns: Vec<Option<Direction>>,
}

impl Model<'_> {
    fn apply(&mut self, driven: Move) -> Frame {
        let turns = self.plan(driven);
        for (index, &turn) in turns.iter().enumerate() {
            let Some(direction) = turn else { continue };
            self.registers[index] = self.shifted(self.registers[index], direction);
            self.last_turns[index] = turn;
        }
        Frame { turns, gears: (0..self.start.len()).map(|index| self.gear(index)).collect() }
    }

    fn plan(&self, mut driven: Move) -> Vec<Option<Direction>> {
        let mut turns = vec![None; self.start.len()];
        match self.mistake {
            Mistake::MovesIgnored => return turns,
            Mistake::StaleDirections => turns.clone_from(&self.last_turns),
            Mistake::DirectionReversed => driven.direction = driven.direction.reversed(),
            _ => {}
        }
        let left = self.pulled(driven, (0..driven.index).rev());
        let right = self.pulled(driven, driven.index + 1..self.start.len());
        for &index in left.iter().chain(&right) {
            let flips_left_over = match self.mistake {
                Mistake::LeftScanKeepsDirection if index > driven.index => left.len(),
                Mistake::RightScanKeepsDirection if index < driven.index => right.len(),
                _ => 0,
            };
            turns[index] = Some(match self.mistake {
                Mistake::SameDirection => driven.direction,
                Mistake::NoAlternation => driven.direction.reversed(),
                _ => driven.direction_at(index + flips_left_over),
            });
        }
        turns[driven.index] = Some(driven.direction);
        turns
    }

    /// Which of the gears on one side, given from the driven gear outward, are pulled along.
    fn pulled(&self, driven: Move, outward: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut pulled = Vec::new();
        let mut inner = driven.index;
        for outer in outward {
            let teeth_seen = |index: usize| match self.mistake {
                Mistake::ContactsReadOnce => self.start[index],
                Mistake::TurnsBeforeComparing if index == inner => {
                    self.gear(index).turned(driven.direction_at(index))
                }
                Mistake::NeighboursTurnEarly if index == inner && index != driven.index => {
                    self.gear(index).turned(driven.direction_at(index))
                }
                _ => self.gear(index),
            };
            let (left, right) = (teeth_seen(inner.min(outer)), teeth_seen(inner.max(outer)));
            let passes = match self.mistake {
                Mistake::EqualPolesTurn => !left.grips(right),
                Mistake::ContactsSwapped => right.grips(left),
                Mistake::ContactsOffByOne => left.is_south(3) != right.is_south(7),
                Mistake::SpreadsOneGear if inner != driven.index => false,
                Mistake::VisitedNotReset if self.last_turns[outer].is_some() => false,
                _ => left.grips(right),
            };
            if passes {
                pulled.push(outer);
            } else if self.mistake != Mistake::PassesStillGear {
                break;
            }
            inner = outer;
        }
        pulled
    }

    fn shifted(&self, register: i32, direction: Direction) -> i32 {
        let (top, last) = ((register >> 7) & 1, register & 1);
        match (self.mistake, direction) {
            (Mistake::SmearedShift, Direction::Clockwise) => (last << 7) | (top * 0x7F),
            (Mistake::UnmaskedShift, Direction::Clockwise) => (register >> 1) | (last << 7),
            (Mistake::UnmaskedShift, Direction::CounterClockwise) => (register << 1) | top,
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
