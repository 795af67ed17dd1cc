//! What the property tests share: a fixed seed, and trains and moves of every shape.

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::model::{Direction, Gear, Move};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(14891);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Short and long trains that are locked, partly locked or random.
fn trains(lengths: RangeInclusive<usize>) -> impl Strategy<Value = Vec<Gear>> {
    let short = *lengths.start()..=(*lengths.end()).min(20);
    let random_gears = select(vec![0, 1, 3, 40, usize::MAX]);
    (prop_oneof![short, lengths], random_gears, any::<u8>()).prop_flat_map(|(length, random, a)| {
        // Each gear is its neighbour's negative mirror image, so they grip in every position.
        let locked = [a, !a.reverse_bits().rotate_right(1)].into_iter().cycle().take(length);
        vec(any::<(Index, u8)>(), random.min(2 * length)).prop_map(move |changes| {
            let mut gears: Vec<Gear> = locked.clone().map(Gear::from_bits).collect();
            for (place, bits) in changes {
                gears[place.index(length)] = Gear::from_bits(bits);
            }
            gears
        })
    })
}

/// A train with moves, among them long drifts one way and back.
pub fn cases(lengths: RangeInclusive<usize>) -> impl Strategy<Value = (Vec<Gear>, Vec<Move>)> {
    let direction = select(vec![Direction::Clockwise, Direction::CounterClockwise]);
    let repeats = prop_oneof![20 => Just((1, 0)), 1 => (1..70_usize, 0..70_usize)];
    (trains(lengths), vec((any::<Index>(), direction, repeats), 0..60)).prop_map(|(gears, runs)| {
        let mut moves = Vec::new();
        for (place, direction, (there, back)) in runs {
            let index = place.index(gears.len());
            moves.extend([Move::new(index, direction)].repeat(there));
            moves.extend([Move::new(index, direction.reversed())].repeat(back));
        }
        (gears, moves)
    })
}

#[test]
fn some_generated_trains_stay_locked_through_every_move() {
    use proptest::strategy::ValueTree;
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    assert!((0..50).any(|_| {
        let (gears, moves) = cases(20..=100).new_tree(&mut runner).unwrap().current();
        let mut train = crate::model::Train::new(gears.clone());
        moves.len() > 20 && moves.iter().all(|&driven| train.apply(driven) == Ok(0..gears.len()))
    }));
}
