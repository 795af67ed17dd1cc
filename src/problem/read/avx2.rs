//! Moves on four gears, 64 bytes at a time. The portable twin is in `plain_lines`.
//!
//! Each kind of character becomes a mask with a bit for each byte. Shifting the mask of line
//! starts then walks every line at once through the grammar `[1-4] -?1\n`.
#![expect(unsafe_code, reason = "vector loads, and a call chosen by the processor's features")]

use std::arch::x86_64::{
    __m256i, _mm256_cmpeq_epi8, _mm256_loadu_si256, _mm256_min_epu8, _mm256_movemask_epi8,
    _mm256_set1_epi8, _mm256_slli_epi16, _mm256_sub_epi8, _pdep_u64, _pext_u64,
};

use super::plain_lines::Taken;
use crate::engine::PackedMove;

/// Fills the front of `moves`. It takes nothing on a processor without the instructions.
pub fn moves_of_four(text: &[u8], moves: &mut [PackedMove]) -> Taken {
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has every feature that `take_windows` enables.
        unsafe { take_windows(text, moves) }
    } else {
        Taken::default()
    }
}

#[target_feature(enable = "avx2,bmi2,lzcnt,popcnt")]
fn take_windows(text: &[u8], moves: &mut [PackedMove]) -> Taken {
    const NIBBLES: u64 = 0x1111_1111_1111_1111;
    let mut taken = Taken::default();
    // A line has at least four bytes, so a window holds at most 16.
    while let Some(window) = text[taken.bytes..].first_chunk::<64>()
        && let Some(slots) = moves[taken.lines..].first_chunk_mut::<16>()
    {
        // `array::map` lacks these features, so a closure given to it would not be inlined.
        // SAFETY: each load reads 32 of the window's 64 bytes, and needs no alignment.
        let load = |at: usize| unsafe { _mm256_loadu_si256(window[at..].as_ptr().cast()) };
        let splat = |byte: u8| _mm256_set1_epi8(byte.cast_signed());
        let halves = [load(0), load(32)];
        let equal_to = |byte| mask(halves, |half| _mm256_cmpeq_epi8(half, splat(byte)));
        let index = |half| _mm256_sub_epi8(half, splat(b'1'));
        let is_gear = |index| _mm256_cmpeq_epi8(_mm256_min_epu8(index, splat(3)), index);
        let gears = mask(halves, |half| is_gear(index(half)));

        let ends = equal_to(b'\n');
        let Some(last_end) = ends.checked_ilog2() else { break };
        let starts = ((ends ^ (1 << last_end)) << 1) | 1;
        let minuses = (starts << 2) & equal_to(b'-');
        let ones = (starts << 2).wrapping_add(minuses); // Adding a bit to itself steps over it.
        let wrong = starts & !gears | (starts << 1) & !equal_to(b' ') | ones & !equal_to(b'1');
        if wrong != 0 || ones << 1 != ends {
            break;
        }

        let gather = |bits, place: u32| _pdep_u64(_pext_u64(bits, starts), NIBBLES << place);
        let codes = gather(minuses >> 2, 0)
            | gather(mask(halves, |half| _mm256_slli_epi16::<7>(index(half))), 1)
            | gather(mask(halves, |half| _mm256_slli_epi16::<6>(index(half))), 2);
        for (eight, codes) in slots.chunks_exact_mut(8).zip([codes as u32, (codes >> 32) as u32]) {
            for (place, slot) in eight.iter_mut().enumerate() {
                *slot = PackedMove((codes >> (4 * place)) & 7);
            }
        }
        taken.bytes += last_end as usize + 1;
        taken.lines += ends.count_ones() as usize;
    }
    taken
}

/// The top bit of each byte that `test` gives.
#[inline]
#[target_feature(enable = "avx2,bmi2,lzcnt,popcnt")]
fn mask([low, high]: [__m256i; 2], test: impl Fn(__m256i) -> __m256i) -> u64 {
    u64::from(_mm256_movemask_epi8(test(low)).cast_unsigned())
        | (u64::from(_mm256_movemask_epi8(test(high)).cast_unsigned()) << 32)
}
