//! The five ways the puzzle is taught, one to a file, with `bits` for two that share it.
//!
//! A method reports its working as it goes, so what `explain` shows is what really ran.

mod bfs;
mod bits;
mod list;
mod recursive;
mod ring;
mod sweep;

use std::collections::VecDeque;

use crate::model::{Direction, Gear, Move};
pub use {bfs::Bfs, list::List, recursive::Recursive, ring::Ring, sweep::Sweep};

/// The longest train that a taught method takes: the judge's limit, and a safe recursion depth.
pub const LONGEST_TAUGHT_TRAIN: usize = 1000;

pub trait Taught {
    /// Carries out a move, which must drive a gear of this train.
    fn apply(&mut self, driven: Move, show: Show);

    fn gears(&self) -> Vec<Gear>;

    /// The integer that holds a gear, if the method keeps gears as integers.
    #[cfg_attr(not(feature = "check"), expect(dead_code, reason = "only `explain` shows it"))]
    fn number(&self, _index: usize) -> Option<u32> {
        None
    }
}

pub type Show<'a> = &'a mut dyn FnMut(Event);

/// One piece of a method's working. A [`Move`] here is the turn of a single gear.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "check"), expect(dead_code, reason = "only `explain` reads the working"))]
pub enum Event<'a> {
    /// The touching teeth of gears `left` and `left + 1` were compared.
    Compared { left: usize, teeth: [u8; 2] },
    /// The same, by masking these bits out of these integers, and taking the XOR.
    Masked { left: usize, gears: [u32; 2], bits: [u32; 2], teeth: [u32; 2] },
    /// Breadth-first search has finished with a gear.
    Searched {
        index: usize,
        queue: &'a VecDeque<Move>,
        turns: &'a VecDeque<Move>,
        visited: &'a [bool],
    },
    /// A recursive call began.
    Called { turn: Move },
    /// A turn joined the list of those still to be made.
    Listed { pending: &'a [Move] },
    /// The two loops have found the ends of the move.
    Swept { first: usize, last: usize },
    /// An integer was shifted, and the bit that fell off came round.
    Shifted { index: usize, direction: Direction, leftward: bool, before: u32, after: u32 },
    /// An array's elements each moved one place.
    Copied { index: usize, before: [u8; 8], after: [u8; 8] },
    /// A circular queue's top index moved.
    TopMoved { index: usize, before: usize, after: usize },
}

/// A gear as an array of 0s and 1s, top tooth first.
fn to_teeth(gear: Gear) -> [u8; 8] {
    std::array::from_fn(|tooth| gear.is_south(tooth).into())
}

fn from_teeth(teeth: [u8; 8]) -> Gear {
    Gear::from_bits(teeth.into_iter().fold(0, |bits, tooth| (bits << 1) | tooth))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Train;
    use crate::testing::{cases, seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn every_method_follows_the_rule((gears, moves) in cases(1..=LONGEST_TAUGHT_TRAIN)) {
            let mut methods: [Box<dyn Taught>; 5] = [
                Box::new(Bfs::new(&gears)),
                Box::new(Recursive::new(&gears)),
                Box::new(List::new(&gears)),
                Box::new(Ring::new(&gears)),
                Box::new(Sweep::new(&gears)),
            ];
            let mut train = Train::new(gears);
            for driven in moves {
                train.apply(driven).unwrap();
                for method in &mut methods {
                    method.apply(driven, &mut |_| {});
                    prop_assert_eq!(method.gears(), train.gears());
                }
            }
        }
    }
}
