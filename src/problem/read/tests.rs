//! The reader against itself: its fast paths against its tokens, and its writer against both.

use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::model::Gear;
use crate::problem::{Case, Fault, Input, Problem};
use crate::solve::Solver;
use crate::testing::{cases, seeded};

/// Hands out bytes in blocks of the given sizes. In blocks of one, no fast path can start.
struct Cut<'a, I>(&'a [u8], I);

impl<I: Iterator<Item = usize>> Read for Cut<'_, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn outcome(bytes: &[u8], blocks: &[usize]) -> (String, String) {
    let cut = || Cut(bytes, blocks.iter().copied().cycle());
    let answers: Vec<_> = Solver::new().solve(cut()).collect();
    (format!("{answers:?}"), format!("{:?}", Input::read(cut(), None)))
}

fn inputs() -> impl Strategy<Value = Input> {
    select(&Problem::ALL).prop_flat_map(|problem| {
        let lengths = if problem == Problem::Boj15662 { 1..=150 } else { 4..=4 };
        let case = cases(lengths).prop_map(|(gears, moves)| Case::new(gears, moves));
        vec(case, 1..3).prop_map(move |cases| Input::new(problem, cases).unwrap())
    })
}

fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let known = [
        "",
        "0",
        "1",
        "4",
        "5",
        "-",
        "+",
        " ",
        "\n",
        "\r",
        "\r\n",
        "x",
        "\u{a0}",
        "\u{2212}",
        "\u{3000}",
        "\u{feff}",
        "10101010",
        "1 1\n",
        "99999999999999999999",
    ];
    prop_oneof![4 => select(known.to_vec()).prop_map(Vec::from), 1 => vec(any::<u8>(), 1..3)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_written_reads_back_in_any_layout(
        input in inputs(),
        spaces in vec(select(vec![" ", "\t", "  ", "\u{a0}", "\u{3000}", "\u{2003} "]), 1..4),
        ends in vec(select(vec!["\n", "\r\n", "\r", " \n", " \r\n", "\n\n  ", " "]), 1..2),
    ) {
        let exact = input.to_string();
        prop_assert_eq!(&Input::read(exact.as_bytes(), None).unwrap(), &input);
        let mut spaces = spaces.iter().cycle();
        let loose = exact.split_inclusive([' ', '\n']).map(|word| {
            let gap = if word.ends_with(' ') { spaces.next().unwrap() } else { &ends[0] };
            word.trim_end().to_owned() + gap
        });
        prop_assert_eq!(Input::read(loose.collect::<String>().as_bytes(), None).unwrap(), input);
    }

    #[test]
    fn one_token_to_a_line_reads_back(input in inputs()) {
        let tall = input.to_string().replace(' ', "\n");
        prop_assert_eq!(Input::read(tall.as_bytes(), None).unwrap(), input);
    }

    #[test]
    fn damaged_input_reads_the_same_however_it_is_cut(
        input in inputs(),
        damage in vec((any::<Index>(), 0..3_usize, scraps()), 0..3),
        blocks in vec(1..200_usize, 1..5),
    ) {
        let mut bytes = input.to_string().into_bytes();
        for (place, length, scrap) in damage {
            let at = place.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), scrap);
        }
        let by_tokens = outcome(&bytes, &[1]);
        prop_assert_eq!(&outcome(&bytes, &[usize::MAX]), &by_tokens);
        prop_assert_eq!(&outcome(&bytes, &blocks), &by_tokens);
    }

    #[test]
    fn any_bytes_read_the_same_however_they_are_cut(
        bom in select(vec![&b""[..], b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"]),
        scraps in vec(scraps(), 0..80),
    ) {
        let bytes = [bom.to_vec(), scraps.concat()].concat();
        prop_assert_eq!(outcome(&bytes, &[1]), outcome(&bytes, &[usize::MAX]));
    }

    #[test]
    fn strict_takes_the_judges_bytes_and_nothing_near_them(
        problem in select(&Problem::ALL),
        (gears, moves) in cases(4..=4),
        (place, length, scrap) in (any::<Index>(), 0..2_usize, scraps()),
    ) {
        prop_assume!(!moves.is_empty());
        let input = Input::new(problem, [Case::new(gears, &moves[..moves.len().min(20)])]).unwrap();
        let mut bytes = input.to_string().into_bytes();
        prop_assert_eq!(Input::read_strict(bytes.as_slice(), None).unwrap(), input);
        let at = place.index(bytes.len());
        bytes.splice(at..at + length, scrap);
        let lenient = Input::read(bytes.as_slice(), None).ok();
        let exact = lenient.filter(|input| input.to_string().as_bytes() == bytes);
        prop_assert_eq!(Input::read_strict(bytes.as_slice(), None).ok(), exact);
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn no_single_wrong_byte_gets_past_the_vector_path() {
    let clean = "1 1\n2 -1\n3 1\n4 -1\n4 1\n3 -1\n2 1\n1 -1\n".repeat(6).into_bytes();
    let blank = [crate::engine::PackedMove::default(); 64];
    let lines = super::avx2::moves_of_four(&clean, &mut blank.clone()).lines;
    assert!(lines > 20, "it took {lines} lines: this test needs a processor with AVX2 and BMI2");
    for (at, byte) in (0..130).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut text = clean.clone();
        text[at] = byte;
        let [mut vector, mut portable] = [blank; 2];
        let taken = super::avx2::moves_of_four(&text, &mut vector);
        let twin = super::plain_lines::portable_moves(&text, 4, &mut portable[..taken.lines]);
        assert_eq!((taken, &vector[..taken.lines]), (twin, &portable[..taken.lines]));
    }
}

#[test]
fn an_unsound_case_makes_no_input() {
    use crate::model::{Direction, Move};
    let fault = |problem, cases: &[Case]| Input::new(problem, cases).unwrap_err().fault;
    let three = Case::new([Gear::default(); 3], [Move::new(3, Direction::Clockwise)]);
    let three = std::slice::from_ref(&three);
    assert!(matches!(fault(Problem::Boj14891, &[]), Fault::Empty));
    assert!(matches!(fault(Problem::Boj14891, three), Fault::CountOutOfRange { min: 4, .. }));
    assert!(matches!(fault(Problem::Boj15662, three), Fault::GearNumber(3)));
}
