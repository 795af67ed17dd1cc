//! The few headers that a C++ program needs. Reading them all takes most of a compile.

use std::collections::HashSet;
use std::fmt::Write;

/// The header that includes all the others.
pub const EVERYTHING: &str = "bits/stdc++.h";

/// Each with the names that it declares besides its own.
const HEADERS: [(&str, &str); 18] = [
    ("iostream", "cin cout cerr ios ios_base endl std"),
    ("algorithm", "rotate swap min max fill reverse sort copy count find"),
    ("cmath", "pow abs"),
    ("cassert", "assert"),
    ("climits", "INT_MAX INT_MIN"),
    ("numeric", "accumulate"),
    ("functional", "function"),
    ("fstream", "ifstream ofstream"),
    ("tuple", "tie"),
    ("string", "stoi"),
    ("queue", "priority_queue"),
    ("vector", ""),
    ("deque", ""),
    ("list", ""),
    ("array", ""),
    ("bitset", ""),
    ("stack", ""),
    ("map", ""),
];

/// An `#include` for each header that the text seems to use. It is a guess, so a verdict never
/// rests on it.
pub fn needed_by(text: &str) -> String {
    let words: HashSet<&str> =
        text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let mut includes = String::new();
    for (header, names) in HEADERS {
        if words.contains(header) || names.split_whitespace().any(|name| words.contains(name)) {
            let _ = writeln!(includes, "#include <{header}>");
        }
    }
    includes
}
