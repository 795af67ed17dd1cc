//! The tuned paths.
//!
//! They rest on one observation. Neighbours turn opposite ways, so in a mirror held to every
//! second gear, all the gears that a move reaches turn the *same* way. Call that way *forward*
//! when the gears at even indices go clockwise. A move is then one rotation of a range of bytes.

mod four;
mod scan;
mod tree;

use crate::model::{Direction, Gear, Move};
use four::Four;
use scan::Scan;
use tree::Tree;

pub const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// The eight bytes from `at`, first byte lowest.
pub fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"))
}

/// A move in one word: the index, then a bit that is set for counter-clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedMove(pub u32);

impl PackedMove {
    pub const fn new(index: usize, counter_clockwise: bool) -> Self {
        Self(((index as u32) << 1) | counter_clockwise as u32)
    }

    const fn index(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// The move as a number of steps forward, modulo 8: 1 or 7.
    const fn steps(self) -> u32 {
        // An `if` here compiles to a branch, which random moves mispredict half the time.
        static STEPS: [u32; 4] = [1, 7, 7, 1];
        STEPS[self.0 as usize % 4]
    }

    pub const fn unpack(self) -> Move {
        let clockwise = self.0 & 1 == 0;
        let direction = if clockwise { Direction::Clockwise } else { Direction::CounterClockwise };
        Move::new(self.index(), direction)
    }
}

/// A gear as the mirror shows it: a forward step rotates the byte right.
///
/// Bit 0 is the tooth in the contact of gears 0 and 1, 2 and 3, …; bit 4 is the opposite tooth,
/// in the contact of gears 1 and 2, 3 and 4, ….
fn align(gear: Gear, index: usize) -> u8 {
    match index % 2 {
        0 => gear.bits().rotate_right(5),
        _ => gear.bits().reverse_bits().rotate_right(6),
    }
}

fn unalign(aligned: u8, index: usize) -> Gear {
    Gear::from_bits(match index % 2 {
        0 => aligned.rotate_left(5),
        _ => aligned.rotate_left(6).reverse_bits(),
    })
}

/// A train, held in whichever form turns it fastest.
pub enum Engine {
    Four(Four),
    Scan(Scan),
    Tree(Tree),
}

impl Engine {
    pub fn new(gears: &[Gear]) -> Self {
        match gears.try_into() {
            Ok(four) => Self::Four(Four::new(four)),
            Err(_) => Self::Scan(Scan::new(gears)),
        }
    }

    /// Carries out moves, each of which must drive a gear of this train.
    pub fn apply(&mut self, moves: &[PackedMove]) {
        match self {
            Self::Four(four) => four.apply(moves),
            Self::Tree(tree) => tree.apply(moves),
            Self::Scan(scan) => {
                let rest = scan.apply_while_cheap(moves);
                if !rest.is_empty() {
                    *self = Self::Tree(Tree::new(&scan.gears()));
                    self.apply(rest);
                }
            }
        }
    }

    pub fn gears(&self) -> Vec<Gear> {
        match self {
            Self::Four(four) => four.gears().into(),
            Self::Scan(scan) => scan.gears(),
            Self::Tree(tree) => tree.gears(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Train;
    use crate::testing::{cases, seeded};

    fn pack(driven: Move) -> PackedMove {
        PackedMove::new(driven.index, driven.direction == Direction::CounterClockwise)
    }

    fn assert_follows_the_rule(mut engine: Engine, gears: &[Gear], moves: &[Move]) {
        let mut train = Train::new(gears);
        for batch in moves.chunks(3) {
            engine.apply(&batch.iter().copied().map(pack).collect::<Vec<_>>());
            for &driven in batch {
                train.apply(driven).unwrap();
            }
            assert_eq!(engine.gears(), train.gears());
        }
    }

    proptest! {
        #![proptest_config(seeded(96))]

        #[test]
        fn four_gears_follow_the_rule((gears, moves) in cases(4..=4)) {
            assert_follows_the_rule(Engine::new(&gears), &gears, &moves);
        }

        #[test]
        fn the_scan_and_its_handover_follow_the_rule((gears, moves) in cases(1..=5000)) {
            assert_follows_the_rule(Engine::Scan(Scan::new(&gears)), &gears, &moves);
        }

        #[test]
        fn the_tree_follows_the_rule((gears, moves) in cases(1..=9000)) {
            assert_follows_the_rule(Engine::Tree(Tree::new(&gears)), &gears, &moves);
        }
    }

    #[test]
    fn the_tree_follows_the_rule_at_every_change_of_height() {
        for length in [63, 64, 65, 4095, 4096, 4097, 262_143, 262_144] {
            let gears = vec![Gear::from_bits(0b0011_0001); length];
            let moves = [0, length - 1, length / 2, 1, length / 3, length - 1];
            let moves = moves.map(|index| Move::new(index, Direction::Clockwise));
            assert_follows_the_rule(Engine::Tree(Tree::new(&gears)), &gears, &moves);
        }
    }

    #[test]
    fn only_long_turns_bring_in_the_tree() {
        let moves = [PackedMove::new(500, false); 10];
        let mut loose = Engine::new(&[Gear::default(); 1000]);
        let mut locked = Engine::new(&[0xAA, 0x55].map(Gear::from_bits).repeat(500));
        loose.apply(&moves);
        locked.apply(&moves);
        assert!(matches!((loose, locked), (Engine::Scan(_), Engine::Tree(_))));
    }
}
