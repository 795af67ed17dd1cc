//! A repair as changes to the learner's own lines.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::Range;

use regex::Regex;
use similar::{Algorithm, ChangeTag, DiffOp, capture_diff_slices, group_diff_ops};

use super::Reason;
use crate::check::diagnose::{Cause, Kind};
use crate::check::source::{Location, Source};

const CONTEXT: usize = 3;

pub struct Repair {
    /// The learner's lines that go, or that a new one comes after.
    pub lines: Vec<usize>,
    /// Those of them that are at fault: the ones that go, and any other that is not beside one.
    pub faulty_lines: Vec<usize>,
    /// The changes, with the lines between those that stand close, in groups.
    pub groups: Vec<Vec<Change>>,
    /// How many tests it has passed.
    tests: usize,
    pub reasons: Vec<Reason>,
    /// With the file's own line ends and byte order mark.
    old_file: String,
    pub new_file: String,
}

pub enum Change {
    Kept(Location, String),
    Removed(Location, String),
    Added(String),
}

impl Change {
    pub fn is_any_at(changes: &[Self], location: Location) -> bool {
        changes.iter().any(|change| match change {
            Self::Kept(at, _) | Self::Removed(at, _) => *at == location,
            Self::Added(_) => false,
        })
    }
}

impl Repair {
    /// `repaired` has LF line ends, the last one included.
    pub fn new(source: &Source, repaired: &str, tests: usize) -> Self {
        let old: Vec<&str> = source.text().lines().collect();
        let new: Vec<&str> = repaired.lines().collect();
        let ops = changes_between(&old, &new);

        let (mut followed, mut removed, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        for group in group_diff_ops(ops.clone(), 1) {
            let mut changes = Vec::new();
            for change in group.iter().flat_map(|op| op.iter_changes(&old, &new)) {
                let number = source.locate(change.old_index().map_or(0, |index| index + 1));
                let text = change.value().to_owned();
                changes.push(match change.tag() {
                    ChangeTag::Equal => Change::Kept(number, text),
                    ChangeTag::Delete => Change::Removed(number, text),
                    ChangeTag::Insert => Change::Added(text),
                });
            }
            for op in group {
                match op {
                    DiffOp::Equal { .. } => {}
                    DiffOp::Insert { old_index, .. } => followed.push(old_index.max(1)),
                    _ => removed.extend(op.old_range().map(|index| index + 1)),
                }
            }
            // A new line needs its neighbours to show where it goes. A changed one does not.
            if changes.iter().any(|change| matches!(change, Change::Removed(..))) {
                changes.pop_if(|change| matches!(change, Change::Kept(..)));
                if let [Change::Kept(..), Change::Removed(..), ..] = changes[..] {
                    changes.remove(0);
                }
            }
            groups.push(changes);
        }
        let is_apart = |line: &usize| removed.iter().all(|gone| gone.abs_diff(*line) > 2);
        let faulty_lines = merged(followed.iter().copied().filter(is_apart), &removed);
        let lines = merged(followed, &removed);
        let (old_file, new_file) = (source.as_saved.clone(), as_saved(source, &ops, &new));
        Self { lines, faulty_lines, groups, tests, reasons: Vec::new(), old_file, new_file }
    }

    pub fn as_cause(&self) -> Cause {
        Kind::Repair.at(self.faulty_lines.clone()).with("tests", self.tests)
    }

    /// For `patch` and `git apply`, to which only LF ends a line.
    pub fn unified(&self, name: &str) -> String {
        let old: Vec<&str> = self.old_file.split_inclusive('\n').collect();
        let new: Vec<&str> = self.new_file.split_inclusive('\n').collect();
        let ops = capture_diff_slices(Algorithm::Myers, &old, &new);
        let changes = ops.iter().flat_map(|op| op.iter_changes(&old, &new));
        let lines: Vec<Line> = changes.map(|change| (change.tag(), change.value())).collect();

        let name = quoted_name(name);
        let mut diff = format!("--- {name}\t\n+++ {name}\t\n");
        for hunk in hunks(&lines) {
            let [old, new] = [ChangeTag::Insert, ChangeTag::Delete].map(|absent| {
                let count = |lines: &[Line]| lines.iter().filter(|line| line.0 != absent).count();
                let length = count(&lines[hunk.clone()]);
                format!("{},{length}", count(&lines[..hunk.start]) + length.min(1))
            });
            let _ = writeln!(diff, "@@ -{old} +{new} @@");
            for (tag, text) in &lines[hunk] {
                let end =
                    if text.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
                let _ = write!(diff, "{tag}{text}{end}");
            }
        }
        diff
    }
}

fn merged(some: impl IntoIterator<Item = usize>, others: &[usize]) -> Vec<usize> {
    let all: BTreeSet<usize> = some.into_iter().chain(others.iter().copied()).collect();
    all.into_iter().collect()
}

type Line<'a> = (ChangeTag, &'a str);

/// The changed lines with their context. It stops at bytes that were not UTF-8, which cannot be quoted.
fn hunks(lines: &[Line]) -> Vec<Range<usize>> {
    let is_context = |(tag, text): &&Line| {
        *tag == ChangeTag::Equal && !text.contains(char::REPLACEMENT_CHARACTER)
    };
    let mut hunks: Vec<Range<usize>> = Vec::new();
    for at in (0..lines.len()).filter(|&at| lines[at].0 != ChangeTag::Equal) {
        let before = lines[..at].iter().rev().take(CONTEXT).take_while(is_context).count();
        let end = at + 1 + lines[at + 1..].iter().take(CONTEXT).take_while(is_context).count();
        match hunks.last_mut() {
            Some(last) if last.end >= at - before => last.end = end,
            _ => hunks.push(at - before..end),
        }
    }
    // With less context after it than before, `patch` looks for a hunk at the end of the file.
    for hunk in hunks.iter_mut().filter(|hunk| hunk.end < lines.len()) {
        let before = lines[hunk.clone()].iter().take_while(is_context).count();
        let after = lines[hunk.clone()].iter().rev().take_while(is_context).count();
        hunk.start += before.saturating_sub(after);
    }
    hunks
}

/// As in C, if a tab after it is not enough to mark it off.
fn quoted_name(name: &str) -> String {
    if !name.contains(['"', '\t', '\n']) {
        return name.into();
    }
    let name = name.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{}\"", name.replace('\t', r"\t").replace('\n', r"\n"))
}

/// Lines are changed where they stand, unless moving some would touch fewer.
fn changes_between(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    // Of two lines that change places, this algorithm takes the first to be the one that moves.
    let moving = capture_diff_slices(Algorithm::Lcs, old, new);
    let [old, new] = [old, new].map(|lines| lines.iter().enumerate().collect::<Vec<_>>());
    let in_place = capture_diff_slices(Algorithm::Myers, &old, &new);
    let kept = |ops: &[DiffOp]| -> usize {
        let equal = ops.iter().filter(|op| matches!(op, DiffOp::Equal { .. }));
        equal.map(|op| op.old_range().len()).sum()
    };
    if kept(&in_place) >= kept(&moving) { in_place } else { moving }
}

/// The file with only the changed lines written anew, with its own line ends and a note's margin.
fn as_saved(source: &Source, ops: &[DiffOp], new: &[&str]) -> String {
    const ENDS: [char; 2] = ['\r', '\n'];
    let body = source.as_saved.trim_start_matches('\u{FEFF}');
    let line = Regex::new("[^\r\n]*(\r\n?|\n)|[^\r\n]+").expect("a valid pattern");
    let (mut saved, mut ends) = (Vec::new(), Vec::new());
    for found in line.find_iter(body) {
        let (text, end) = found.as_str().split_at(found.as_str().trim_end_matches(ENDS).len());
        saved.push(text);
        ends.push(if end.is_empty() { ends.last().copied().unwrap_or("\n") } else { end });
    }
    let first_code = source.text().lines().zip(&saved).find(|(code, _)| !code.trim().is_empty());
    let margin = first_code.and_then(|(code, saved)| saved.strip_suffix(code)).unwrap_or("");

    let mut file = source.as_saved[..source.as_saved.len() - body.len()].to_owned();
    let after_code = source.text().lines().count()..saved.len();
    let rest = DiffOp::Equal { old_index: after_code.start, new_index: 0, len: after_code.len() };
    for op in ops.iter().chain([&rest]) {
        for (place, index) in (op.old_range().start..).zip(op.new_range()) {
            let end = ends.get(place).or(ends.last()).unwrap_or(&"\n");
            match op {
                DiffOp::Equal { .. } => file.extend([saved[place], end]),
                _ => file.extend([margin, new[index], end]),
            }
        }
    }
    if !body.ends_with(ENDS) {
        file.truncate(file.trim_end_matches(ENDS).len());
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_becomes_like_a_later_one_is_changed_and_not_moved() {
        let ops = changes_between(&["s += 3", "if d:", "s += 4"], &["s += 4", "if d:", "s += 8"]);
        assert_eq!(ops[1], DiffOp::Equal { old_index: 1, new_index: 1, len: 1 });
        assert_eq!(ops.len(), 3);
    }
}
