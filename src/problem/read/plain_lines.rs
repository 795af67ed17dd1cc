//! The reader's fast path: lines in the usual layout, checked and converted a word at a time.
//!
//! These functions never report a fault. They stop before the first line that is anything but
//! plainly right, and the token reader takes that line, so both give the same result.

use crate::engine::{EACH_BYTE, PackedMove, word};
use crate::model::Gear;

const ZEROS: u64 = EACH_BYTE * b'0' as u64;

/// How much of a text was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taken {
    pub bytes: usize,
    pub lines: usize,
}

/// Appends gears, one to a line, until there are `wanted`.
pub fn gears(text: &[u8], wanted: usize, gears: &mut Vec<Gear>) -> Taken {
    let mut taken = Taken::default();
    while gears.len() < wanted
        && let Some(line) = text[taken.bytes..].first_chunk::<16>()
        && let teeth = word(line, 0) ^ ZEROS
        && teeth & !EACH_BYTE == 0
        && let Some(ending) = line_end(word(line, 8))
    {
        // The product gathers each byte's low bit in the top byte, first tooth highest.
        gears.push(Gear::from_bits((teeth.wrapping_mul(0x8040_2010_0804_0201) >> 56) as u8));
        taken = Taken { bytes: taken.bytes + 8 + ending, lines: taken.lines + 1 };
    }
    taken
}

/// Fills the front of `moves` with moves on a train of `gears`, one to a line.
pub fn moves(text: &[u8], gears: usize, moves: &mut [PackedMove]) -> Taken {
    #[cfg(target_arch = "x86_64")]
    if gears == 4
        && let taken @ Taken { lines: 1.., .. } = super::avx2::moves_of_four(text, moves)
    {
        return taken;
    }
    portable_moves(text, gears, moves)
}

pub fn portable_moves(text: &[u8], gears: usize, moves: &mut [PackedMove]) -> Taken {
    let mut taken = Taken::default();
    while let Some(slot) = moves.get_mut(taken.lines)
        && let Some(line) = text[taken.bytes..].first_chunk::<16>()
        && let Some((driven, length)) = one_move(line, gears)
    {
        *slot = driven;
        taken = Taken { bytes: taken.bytes + length, lines: taken.lines + 1 };
    }
    taken
}

fn one_move(line: &[u8; 16], gears: usize) -> Option<(PackedMove, usize)> {
    let values = word(line, 0) ^ ZEROS;
    let non_digits = (values.wrapping_add(EACH_BYTE * 0x76) | values) & (EACH_BYTE * 0x80);
    let digits = non_digits.trailing_zeros() as usize / 8;
    if !(1..8).contains(&digits) {
        return None;
    }
    let index = decimal(values << (64 - 8 * digits)).wrapping_sub(1);
    let minus = line[digits + 1] == b'-';
    let rest = word(line, digits + 1) >> (8 * u32::from(minus));
    let ending = line_end(rest >> 8)?;
    (index < gears && line[digits] == b' ' && rest as u8 == b'1')
        .then(|| (PackedMove::new(index, minus), digits + 2 + usize::from(minus) + ending))
}

/// The number whose eight digits are these bytes, first digit lowest: pairs, fours, then all.
fn decimal(digits: u64) -> usize {
    let pairs = (digits.wrapping_mul((10 << 8) | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul((10_000 << 32) | 1) >> 32) as usize
}

/// The length of the line end that these bytes start with, counting one trailing space.
fn line_end(bytes: u64) -> Option<usize> {
    if bytes as u8 == b'\n' {
        return Some(1);
    }
    match bytes.to_le_bytes() {
        [b'\r' | b' ', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}
