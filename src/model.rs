//! Gears, moves and the rule, written to be obviously right.
//!
//! Every other way of turning gears in this crate is tested against [`Train::apply`].

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

/// A gear of eight teeth, numbered 0 to 7 clockwise from the top.
///
/// It is written as eight digits in that order: `0` for a north pole and `1` for a south pole.
///
/// ```
/// use cogwheel::model::{Direction, Gear};
///
/// let gear: Gear = "10101111".parse()?;
/// assert_eq!(gear.turned(Direction::Clockwise).to_string(), "11010111");
/// # Ok::<(), cogwheel::model::ParseGearError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gear(u8);

impl Gear {
    /// The tooth at 12 o'clock, which scores.
    pub const TOP: usize = 0;
    /// The tooth at 3 o'clock, which touches the gear to the right.
    pub const RIGHT: usize = 2;
    /// The tooth at 9 o'clock, which touches the gear to the left.
    pub const LEFT: usize = 6;

    /// The gear whose digits are `bits` in binary: the top tooth is bit 7.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The inverse of [`Gear::from_bits`].
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether a tooth is a south pole (`1`). Teeth are counted round the gear, so 8 is 0.
    pub const fn is_south(self, tooth: usize) -> bool {
        self.0 & (0x80 >> (tooth % 8)) != 0
    }

    /// This gear with one tooth set to a south pole, or to a north pole.
    #[cfg(feature = "check")]
    pub(crate) const fn with_tooth(self, tooth: usize, south: bool) -> Self {
        let bit = 0x80 >> (tooth % 8);
        Self(if south { self.0 | bit } else { self.0 & !bit })
    }

    /// This gear after one step.
    #[must_use]
    pub const fn turned(self, direction: Direction) -> Self {
        match direction {
            Direction::Clockwise => Self(self.0.rotate_right(1)),
            Direction::CounterClockwise => Self(self.0.rotate_left(1)),
        }
    }

    /// Whether a turn passes between this gear and the one to its `right`.
    pub const fn grips(self, right: Self) -> bool {
        self.is_south(Self::RIGHT) != right.is_south(Self::LEFT)
    }
}

impl fmt::Display for Gear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08b}", self.0)
    }
}

/// Why a text is not a gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGearError {
    /// It holds something other than `0` and `1`.
    #[error("a tooth is 0 or 1")]
    Tooth,
    /// It has this many teeth, which is not eight.
    #[error("{0} teeth instead of 8")]
    Length(usize),
}

impl FromStr for Gear {
    type Err = ParseGearError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bits = text.bytes().try_fold(0, |bits: u8, tooth| match tooth {
            b'0' | b'1' => Ok((bits << 1) | tooth & 1),
            _ => Err(ParseGearError::Tooth),
        })?;
        match text.len() {
            8 => Ok(Self(bits)),
            teeth => Err(ParseGearError::Length(teeth)),
        }
    }
}

/// The way a gear turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Written `1`: tooth 7 comes to the top.
    Clockwise,
    /// Written `-1`: tooth 1 comes to the top.
    CounterClockwise,
}

impl Direction {
    /// The other way.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Clockwise => Self::CounterClockwise,
            Self::CounterClockwise => Self::Clockwise,
        }
    }

    /// `1` or `-1`, as the judges write it.
    pub const fn sign(self) -> i8 {
        match self {
            Self::Clockwise => 1,
            Self::CounterClockwise => -1,
        }
    }
}

/// One step of one gear. It displays as the judges write it, with gears numbered from 1.
///
/// ```
/// use cogwheel::model::{Direction, Move};
///
/// assert_eq!(Move::new(2, Direction::CounterClockwise).to_string(), "3 -1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The driven gear's place in the train, from 0.
    pub index: usize,
    /// The way it is driven.
    pub direction: Direction,
}

impl Move {
    /// The move that drives the gear at `index`, counted from 0.
    pub const fn new(index: usize, direction: Direction) -> Self {
        Self { index, direction }
    }

    /// The way the gear at `index` goes if this move reaches it: directions alternate outward.
    pub const fn direction_at(self, index: usize) -> Direction {
        if index % 2 == self.index % 2 { self.direction } else { self.direction.reversed() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.index as u128 + 1, self.direction.sign())
    }
}

/// A move drove a gear that the train does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no gear at index {index} in a train of {gears}")]
#[non_exhaustive]
pub struct NoSuchGear {
    /// The index that the move gave.
    pub index: usize,
    /// The length of the train.
    pub gears: usize,
}

/// Gears in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Train(Vec<Gear>);

impl Train {
    /// A train of these gears, from left to right.
    pub fn new(gears: impl Into<Vec<Gear>>) -> Self {
        Self(gears.into())
    }

    /// The gears as they stand now.
    pub fn gears(&self) -> &[Gear] {
        &self.0
    }

    /// Carries out a move and returns the indices of the gears that turned, in time proportional
    /// to their number. [`Move::direction_at`] tells which way each went.
    ///
    /// # Errors
    ///
    /// If the train has no such gear. It is then unchanged.
    ///
    /// ```
    /// use cogwheel::model::{Direction, Gear, Move, Train};
    ///
    /// let mut train = Train::new([0b0010_0000, 0, 0].map(Gear::from_bits));
    /// assert_eq!(train.apply(Move::new(1, Direction::Clockwise)), Ok(0..2));
    /// assert_eq!(train.gears()[0].to_string(), "01000000");
    /// ```
    pub fn apply(&mut self, driven: Move) -> Result<Range<usize>, NoSuchGear> {
        let gears = &mut self.0;
        if driven.index >= gears.len() {
            return Err(NoSuchGear { index: driven.index, gears: gears.len() });
        }
        // Every contact is read before anything turns.
        let grips = |pair: &&[Gear]| pair[0].grips(pair[1]);
        let left = gears[..=driven.index].windows(2).rev().take_while(grips).count();
        let right = gears[driven.index..].windows(2).take_while(grips).count();
        let turned = driven.index - left..driven.index + right + 1;
        for index in turned.clone() {
            gears[index] = gears[index].turned(driven.direction_at(index));
        }
        Ok(turned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contacts_are_read_before_anything_turns() {
        // Gear 3 grips gear 2 only until it has turned.
        let mut train = Train::new([0, 0b0000_0001, 0b0010_0010, 0].map(Gear::from_bits));
        assert_eq!(train.apply(Move::new(3, Direction::Clockwise)), Ok(1..4));
        assert_eq!(train.gears(), [0, 0b1000_0000, 0b0100_0100, 0].map(Gear::from_bits));
    }

    #[test]
    fn a_move_past_the_end_is_an_error() {
        let outcome = Train::new([Gear::default()]).apply(Move::new(1, Direction::Clockwise));
        assert_eq!(outcome, Err(NoSuchGear { index: 1, gears: 1 }));
    }

    #[test]
    fn a_gear_is_exactly_eight_binary_digits() {
        assert_eq!("00000101".parse(), Ok(Gear::from_bits(5)));
        assert_eq!("0000010".parse::<Gear>(), Err(ParseGearError::Length(7)));
        assert_eq!("+0000101".parse::<Gear>(), Err(ParseGearError::Tooth));
    }
}
