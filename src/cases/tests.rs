use std::collections::HashSet;

use super::suite::DIRECTIONS;
use super::{suite, varied_inputs};
use crate::model::Direction::Clockwise;
use crate::model::{Gear, Move, Train};
use crate::problem::{Case, Input, Item, Problem};

fn suite_inputs(problem: Problem) -> Vec<Input> {
    suite(problem).into_iter().map(|(_, input)| input).collect()
}

fn cases(inputs: &[Input]) -> impl Iterator<Item = &Case> {
    inputs.iter().flat_map(Input::cases)
}

/// Whether a fault changes a score. It is asked about each gear that should turn, given the train
/// before the move, the move and the gear's index, and may say what that gear becomes instead.
fn shows(
    inputs: &[Input],
    fault: impl FnMut(&[Gear], Move, usize) -> Option<Gear> + Clone,
) -> bool {
    cases(inputs).any(|case| {
        let (mut gears, mut fault) = (case.gears.clone(), fault.clone());
        for &driven in &case.moves {
            let before = gears.clone();
            for index in Train::new(&before[..]).apply(driven).unwrap() {
                let right = before[index].turned(driven.direction_at(index));
                gears[index] = fault(&before, driven, index).unwrap_or(right);
            }
        }
        inputs[0].problem().score(&gears) != inputs[0].score(case)
    })
}

#[test]
fn every_input_is_one_that_the_judge_could_send() {
    for problem in Problem::ALL {
        for input in [suite_inputs(problem), varied_inputs(problem).to_vec()].concat() {
            assert_eq!(Input::read_strict(input.to_string().as_bytes(), None).unwrap(), input);
        }
    }
}

#[test]
fn the_suite_is_short_and_reaches_every_limit_at_both_ends() {
    for problem in Problem::ALL {
        let inputs = suite_inputs(problem);
        assert!(inputs.len() <= 200);
        let span = |sizes: Vec<usize>| {
            *sizes.iter().min().unwrap() as u64..=*sizes.iter().max().unwrap() as u64
        };
        let limit = |item| problem.judge_limit(item);
        assert_eq!(span(inputs.iter().map(|i| i.cases().len()).collect()), limit(Item::Cases));
        assert_eq!(span(cases(&inputs).map(|c| c.gears.len()).collect()), limit(Item::Gears));
        assert_eq!(span(cases(&inputs).map(|c| c.moves.len()).collect()), limit(Item::Moves));
    }
}

#[test]
fn released_inputs_keep_their_names_and_bytes() {
    let released = [
        (Problem::Boj14891, 100, 0x20A3_F36E),
        (Problem::Boj15662, 118, 0x03B1_20AE),
        (Problem::Swea4013, 110, 0x4AA8_1009),
    ];
    for (problem, count, sum) in released {
        let all = suite(problem);
        let bytes =
            all[..count].iter().flat_map(|(name, input)| format!("{name}{input}").into_bytes());
        assert_eq!(
            bytes.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
            sum
        );
    }
}

#[test]
fn no_slip_tied_to_one_pattern_passes() {
    for problem in Problem::ALL {
        let inputs = suite_inputs(problem);
        for pattern in (0..=255).map(Gear::from_bits) {
            let skipped = |g: &[Gear], by: Move, i: usize| (g[by.index] == pattern).then_some(g[i]);
            assert!(shows(&inputs, skipped), "{problem}: moves of {pattern} are skipped");
            for (name, way) in DIRECTIONS.into_iter().filter(|d| pattern.turned(d.1) != pattern) {
                let stuck = |gears: &[Gear], driven: Move, index: usize| {
                    (gears[index] == pattern && driven.direction_at(index) == way)
                        .then_some(pattern)
                };
                assert!(shows(&inputs, stuck), "{problem}: {pattern} does not turn {name}");
            }
        }
    }
}

#[test]
fn any_wrong_turn_in_any_branch_of_a_short_train_changes_the_count() {
    let (inputs, mut branches) = (suite_inputs(Problem::Boj15662), HashSet::new());
    for case in cases(&inputs).filter(|case| case.gears.len() < 4 && case.moves.len() == 1) {
        let (gears, after) = (&case.gears, case.gears_after(1));
        let pole = after[0].is_south(Gear::TOP);
        // Only one of the three teeth that can come up has that pole, so wrong turns cannot cancel.
        let tells = |g: &Gear| [7, 0, 1].iter().filter(|&&t| g.is_south(t) == pole).count() == 1;
        if gears.iter().all(tells) && after.iter().all(|gear| gear.is_south(Gear::TOP) == pole) {
            let contacts: Vec<bool> = gears.windows(2).map(|two| two[0].grips(two[1])).collect();
            branches.insert((contacts, case.moves[0]));
        }
    }
    assert_eq!(branches.len(), 2 + 8 + 24);
}

#[test]
fn an_unmasked_shift_of_one_gear_shows_whether_it_is_driven_or_pulled() {
    // Twenty moves cannot fill 32 bits and come back, nor a hundred 64.
    for (problem, width) in
        [(Problem::Boj14891, 32), (Problem::Boj15662, 32), (Problem::Boj15662, 64)]
    {
        let inputs = suite_inputs(problem);
        for number in 0..16 {
            let (faulty, (name, left), is_driven) =
                (number % 4, DIRECTIONS[number / 4 % 2], number < 8);
            let order = move |bits: u8| if left == Clockwise { bits.reverse_bits() } else { bits };
            let mut high = 0;
            let unmasked = move |gears: &[Gear], driven: Move, index: usize| {
                (index == faulty).then(|| {
                    let old = high | i64::from(order(gears[index].bits()));
                    let new = if driven.direction_at(index) == left {
                        let mask = if (driven.index == index) == is_driven { -1 } else { 0xFF };
                        ((old << (65 - width) >> (64 - width)) & mask) | ((old >> 7) & 1)
                    } else {
                        (old >> 1) | ((old & 1) << 7)
                    };
                    high = new & !0xFF;
                    Gear::from_bits(order(new.to_le_bytes()[0]))
                })
            };
            assert!(shows(&inputs, unmasked), "{problem} {width} {faulty} {name} {is_driven}");
        }
    }
}

#[test]
fn an_index_of_one_gear_that_overflows_one_way_shows() {
    for problem in Problem::ALL {
        let (inputs, most) = (suite_inputs(problem), *problem.judge_limit(Item::Moves).end());
        for (faulty, (name, way)) in (0..4).flat_map(|index| DIRECTIONS.map(|way| (index, way))) {
            let mut top = 0;
            // Only the very last step leaves the array, for memory that is blank.
            let overflows = move |_: &[Gear], driven: Move, index: usize| {
                top += i64::from(index == faulty) * i64::from(driven.direction_at(index).sign());
                (index == faulty && top * i64::from(way.sign()) == most.cast_signed())
                    .then(Gear::default)
            };
            assert!(shows(&inputs, overflows), "{problem} {faulty} {name}");
        }
    }
}

#[test]
fn a_gear_that_is_taken_for_an_equal_one_shows() {
    for problem in Problem::ALL {
        // Longer runs meet equal gears only by luck.
        let mut inputs = suite_inputs(problem);
        inputs.retain(|input| input.most_turns() == 4);
        for (one, other) in (0..16).map(|pair| (pair / 4, pair % 4)).filter(|(a, b)| a != b) {
            let passed_over = |gears: &[Gear], driven: Move, index: usize| {
                let is_pulled = index == one && index != driven.index;
                (is_pulled && gears.get(other) == Some(&gears[one])).then_some(gears[index])
            };
            assert!(shows(&inputs, passed_over), "{problem} {one} {other}");
        }
    }
}

#[test]
fn every_small_answer_is_given() {
    for problem in Problem::ALL {
        for (inputs, longest) in [(suite_inputs(problem), 4), (varied_inputs(problem).to_vec(), 10)]
        {
            let answer = |case: &Case| (case.gears.len() as u64, inputs[0].score(case));
            let given: HashSet<_> = cases(&inputs).map(answer).collect();
            let is_counted = problem == Problem::Boj15662;
            for score in 0..if is_counted { 11 } else { 16 } {
                assert!(given.iter().any(|answer| answer.1 == score), "{problem}: {score}");
                for length in (score.max(1)..=longest).filter(|_| is_counted) {
                    assert!(given.contains(&(length, score)), "{score} of {length}");
                }
            }
        }
    }
}

#[test]
fn varied_inputs_are_distinct_and_small_and_of_every_size_and_kind() {
    type IsKind = fn(&[Gear], &[Move]) -> bool;
    let kinds: [IsKind; 7] = [
        |gears, _| gears.iter().all(|&gear| gear == gears[0] && gear.bits() % 0xFF != 0),
        |gears, _| gears.iter().collect::<HashSet<_>>().len() == 2 && gears[0] == gears[1],
        |gears, _| gears.iter().all(|gear| gear.bits() == 0),
        |gears, _| gears.contains(&Gear::from_bits(0)) && gears.contains(&Gear::from_bits(0xFF)),
        |gears, moves| {
            let mut train = Train::new(gears);
            moves.len() > 7 && moves.iter().all(|&by| train.apply(by) == Ok(0..gears.len()))
        },
        |_, moves| moves.len() > 15 && moves.iter().all(|&driven| driven == moves[0]),
        |_, moves| moves.len() > 15 && moves.chunk_by(PartialEq::eq).count() == 2,
    ];
    for problem in Problem::ALL {
        let inputs = varied_inputs(problem).to_vec();
        assert_eq!(inputs.iter().collect::<HashSet<_>>().len(), 3000);
        assert!(inputs.is_sorted_by_key(Input::most_turns));
        assert!(cases(&inputs).map(|case| case.moves.len()).sum::<usize>() < 42_000);
        let covers = |item, most: u64, sizes: HashSet<usize>| {
            problem.judge_limit(item).all(|size| size > most || sizes.contains(&(size as usize)))
        };
        assert!(covers(Item::Cases, 50, inputs.iter().map(|i| i.cases().len()).collect()));
        assert!(covers(Item::Gears, 40, cases(&inputs).map(|case| case.gears.len()).collect()));
        assert!(covers(Item::Moves, 101, cases(&inputs).map(|case| case.moves.len()).collect()));
        for (number, is_kind) in kinds.iter().enumerate() {
            let found = cases(&inputs).filter(|c| c.gears.len() > 3 && is_kind(&c.gears, &c.moves));
            assert!(found.count() >= 20, "{problem}: kind {number}");
        }
    }
}
