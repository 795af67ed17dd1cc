//! Code that does nothing, which no teacher would let stand.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

pub fn idle_lines(text: &str) -> usize {
    let lines = text.lines().map(|line| line.trim().trim_end_matches(';'));
    lines.filter(|line| changes_nothing(line) || repeats_a_test(line)).count()
}

/// As `way = way`, `worth *= 1` and `list.get(7)` do.
fn changes_nothing(line: &str) -> bool {
    static ONLY_LOOKS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)^[\w\[\]]+\.(get|peek|front|back)\w*\(\w*\)$").expect("a valid pattern")
    });
    match line.split_once('=') {
        Some((left, right)) => {
            left.trim() == right.trim()
                || ["*= 1", "+= 0"].iter().any(|ending| line.ends_with(ending))
        }
        None => line.ends_with(')') && ONLY_LOOKS.is_match(line),
    }
}

/// As `i < n && i < n` does.
fn repeats_a_test(line: &str) -> bool {
    static BOUND: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)(\w+ ?[<>]=? ?\w+) ?([);:]|&&|and)").expect("a valid pattern")
    });
    let mut seen = HashSet::new();
    (line.contains("&&") || line.contains(" and "))
        && !BOUND.captures_iter(line).all(|test| seen.insert(test[1].replace(' ', "")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_that_is_made_twice_is_idle() {
        assert_eq!(idle_lines("if (x < 3 && a[x] != b && x<3) {\nwhile i > 0 and i > 0:"), 2);
        assert_eq!(idle_lines("if (x < 3 && y < 3) {\nif i < n and i < n - 1:"), 0);
    }
}
