//! The one error, and the learner's line, in all that a compiler or a runtime has said.

use regex::{Captures, Regex};

use super::Source;

pub struct ErrorMessage {
    pub error: Option<String>,
    pub line: Option<usize>,
}

impl ErrorMessage {
    pub fn of(output: &str, source: &Source) -> Self {
        let pattern = Regex::new(source.language.errors.pattern).expect("a valid pattern");
        if source.language.errors.has_innermost_frame_last {
            // Of chained exceptions, the last is the one that ended the program.
            let error = pattern.captures_iter(output).last().as_ref().map(joined);
            return Self { error, line: lines_named(output, source).pop() };
        }
        let found = pattern.captures(output);
        // Warnings may come before the error. If it is inside a header, its cause does too.
        let start = found.as_ref().map_or(0, |groups| groups.get_match().start());
        let (before, after) = output.split_at(output[..start].rfind('\n').unwrap_or(0));
        // An error in a template is that of the line which used it.
        let use_of_template = before.lines().rfind(|said| said.ends_with("required from here"));
        let is_in_header =
            lines_named(after.trim_start().lines().next().unwrap_or(""), source).is_empty();
        let mut line =
            lines_named(use_of_template.filter(|_| is_in_header).unwrap_or(after), source)
                .first()
                .copied();
        if line.is_none() && !before.contains("warning:") {
            line = lines_named(before, source).pop();
        }
        Self { error: found.as_ref().map(joined), line }
    }
}

fn joined(groups: &Captures) -> String {
    let parts: Vec<&str> =
        groups.iter().skip(1).flatten().map(|part| part.as_str().trim()).collect();
    parts.join(": ")
}

/// The lines of the learner's file that a message names, in order.
pub fn lines_named(output: &str, source: &Source) -> Vec<usize> {
    let mention = source.mention_of_line();
    let lines = mention.captures_iter(output).filter_map(|groups| groups[2].parse().ok());
    lines.filter(|&line| source.line(line).is_some()).collect()
}
