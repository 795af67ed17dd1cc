//! The one error, and the learner's line, in all that a compiler or a runtime has said.

use regex::{Regex, escape};

use super::Source;

pub struct ErrorMessage {
    pub error: Option<String>,
    pub line: Option<usize>,
}

impl ErrorMessage {
    pub fn of(output: &str, source: &Source) -> Self {
        let pattern = Regex::new(source.language.error).expect("a valid pattern");
        let found = pattern.captures(output);
        let error = found.as_ref().and_then(|groups| groups.iter().skip(1).flatten().next());
        let line = if source.language.has_innermost_frame_last {
            lines_named(output, source).last().copied()
        } else {
            // Warnings may come before the error. If it is inside a header, its cause does too.
            let start =
                found.as_ref().and_then(|groups| groups.get(0)).map_or(0, |whole| whole.start());
            let (before, after) = output.split_at(output[..start].rfind('\n').unwrap_or(0));
            let first_after = lines_named(after, source).first().copied();
            first_after.or_else(|| {
                lines_named(before, source).last().copied().filter(|_| !before.contains("warning:"))
            })
        };
        Self { error: error.map(|error| error.as_str().trim().into()), line }
    }
}

/// The lines of the learner's file that a message names, in order.
pub fn lines_named(output: &str, source: &Source) -> Vec<usize> {
    let place = format!(r#"(?:^|[\s("/]){}"?(?::|, line )(\d+)"#, escape(&source.file_name));
    let place = Regex::new(&place).expect("an escaped name");
    let lines = place.captures_iter(output).filter_map(|groups| groups[1].parse().ok());
    lines.filter(|&line| source.line(line).is_some()).collect()
}
