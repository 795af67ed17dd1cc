//! A repair as changes to the learner's own lines.

use similar::{Algorithm, ChangeTag, DiffOp, TextDiff, capture_diff_slices, group_diff_ops};

use crate::check::program::Source;

const CONTEXT: usize = 3;

pub struct Repair {
    /// The learner's lines that go, or that a new one comes after.
    pub lines: Vec<usize>,
    /// The changes, with the lines between those that stand close, in groups.
    pub groups: Vec<Vec<Change>>,
    /// How many tests it has passed.
    pub tests: u64,
    /// For each edit, the id of a `why-` message.
    pub reasons: Vec<&'static str>,
    /// With the file's own line ends and byte order mark.
    old_file: String,
    new_file: String,
}

pub enum Change {
    Kept(usize, String),
    Removed(usize, String),
    Added(String),
}

impl Repair {
    /// `repaired` has LF line ends, the last one included.
    pub fn new(source: &Source, repaired: &str, tests: u64, reasons: Vec<&'static str>) -> Self {
        let old: Vec<&str> = source.text().lines().collect();
        let new: Vec<&str> = repaired.lines().collect();
        let ops = changes_between(&old, &new);

        let (mut lines, mut groups) = (Vec::new(), Vec::new());
        for group in group_diff_ops(ops.clone(), 1) {
            let mut changes = Vec::new();
            for change in group.iter().flat_map(|op| op.iter_changes(&old, &new)) {
                let (number, text) =
                    (change.old_index().map_or(0, |index| index + 1), change.value().to_owned());
                changes.push(match change.tag() {
                    ChangeTag::Equal => Change::Kept(number, text),
                    ChangeTag::Delete => Change::Removed(number, text),
                    ChangeTag::Insert => Change::Added(text),
                });
            }
            for op in group {
                match op {
                    DiffOp::Equal { .. } => {}
                    DiffOp::Insert { old_index, .. } => lines.push(old_index.max(1)),
                    _ => lines.extend(op.old_range().map(|index| index + 1)),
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
        lines.dedup();
        let (old_file, new_file) = (source.as_saved.clone(), as_saved(source, &ops, &new));
        Self { lines, groups, tests, reasons, old_file, new_file }
    }

    /// The lines that are at fault: those that go, or failing that, those that a new one follows.
    pub fn faulty_lines(&self) -> Vec<usize> {
        let mut removed = Vec::new();
        for change in self.groups.iter().flatten() {
            if let Change::Removed(number, _) = change {
                removed.push(*number);
            }
        }
        let is_far_from_removed = |line: usize| removed.iter().all(|gone| gone.abs_diff(line) > 2);
        let mut lines = self.lines.clone();
        lines.retain(|&line| removed.contains(&line) || is_far_from_removed(line));
        lines
    }

    /// For `patch`.
    pub fn unified(&self, name: &str) -> String {
        let old: Vec<&str> = self.old_file.split_inclusive('\n').collect();
        let new: Vec<&str> = self.new_file.split_inclusive('\n').collect();
        let diff = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
        // Bytes that were not UTF-8 cannot be quoted, so `patch` would not find them.
        let is_quotable = |context: &usize| {
            let mut quoted =
                diff.grouped_ops(*context).into_iter().flatten().flat_map(|op| op.old_range());
            quoted.all(|index| !old[index].contains(char::REPLACEMENT_CHARACTER))
        };
        let context = (0..=CONTEXT).rev().find(is_quotable).unwrap_or(0);
        // A tab ends a name, which may then hold spaces.
        let name = format!("{}\t", name.replace(['\n', '\t'], " "));
        diff.unified_diff().context_radius(context).header(&name, &name).to_string()
    }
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

/// The new lines with the file's own line ends, and its start and its end as they were.
fn as_saved(source: &Source, ops: &[DiffOp], new: &[&str]) -> String {
    let body = source.as_saved.trim_start_matches('\u{FEFF}');
    let saved: Vec<&str> = body.split_inclusive('\n').collect();
    let line_end = if body.contains("\r\n") { "\r\n" } else { "\n" };
    let mut file = source.as_saved[..source.as_saved.len() - body.len()].to_owned();
    for op in ops {
        for (offset, line) in new[op.new_range()].iter().enumerate() {
            let is_kept = matches!(op, DiffOp::Equal { .. });
            file += line;
            file += match saved.get(op.old_range().start + offset) {
                Some(old) if is_kept && old.ends_with("\r\n") => "\r\n",
                Some(old) if is_kept && old.ends_with('\n') => "\n",
                _ => line_end,
            };
        }
    }
    if !body.ends_with('\n') {
        file.truncate(file.trim_end_matches(['\r', '\n']).len());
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
