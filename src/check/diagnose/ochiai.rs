//! The one ranking of lines and blocks.

/// Ochiai's measure, in hundredths, of how closely reaching some code goes with failing. Each item
/// is a run, or a part of one, and says whether it reached the code.
pub fn ochiai(
    failed: impl IntoIterator<Item = bool>,
    passed: impl IntoIterator<Item = bool>,
) -> u32 {
    let failed: Vec<bool> = failed.into_iter().collect();
    let failed_there = failed.iter().filter(|&&reached| reached).count();
    let all_there = failed_there + passed.into_iter().filter(|&reached| reached).count();
    (10_000 * failed_there * failed_there / (failed.len() * all_there).max(1)).isqrt() as u32
}
