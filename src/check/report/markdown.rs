//! `--report week3.md`: the table, for Notion or a pull request.

use super::Report;
use crate::messages::terminal::printable;
use crate::messages::{code_spans, say};

pub fn render(report: &Report) -> String {
    let lang = report.style.lang;
    let title = format!("# cogwheel: {}", say!(lang, "report-title"));
    let mut lines = vec![title, String::new(), report.tally(), String::new()];
    lines.extend([row(&report.heads()), "| --- | --- | --- | --- |".into()]);
    for finding in report.findings {
        let (place, step) = finding.next_step(report.style);
        lines.push(row(&[
            code(&finding.name),
            escaped(&finding.problem_label()),
            format!("**{}** {}", finding.code(), finding.verdict_name(lang)),
            format!("{} {}", code(place.trim_end()), prose(&step)).trim().to_owned(),
        ]));
    }
    for note in report.footnotes() {
        lines.extend([String::new(), prose(&note)]);
    }
    lines.join("\n") + "\n"
}

/// A bar ends a cell, even in a code span.
fn row(cells: &[String; 4]) -> String {
    format!("| {} |", cells.each_ref().map(|cell| cell.replace('|', "\\|")).join(" | "))
}

/// A code span is the one place where a name makes no link, mention or emoji.
fn code(text: &str) -> String {
    let text = printable(text);
    let longest_run = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    match longest_run {
        _ if text.is_empty() => text,
        0 => format!("`{text}`"),
        _ => format!("{fence} {text} {fence}"),
    }
}

fn prose(message: &str) -> String {
    let written = |(part, is_code)| if is_code { code(part) } else { escaped(part) };
    code_spans(message).into_iter().map(written).collect()
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in printable(text).chars() {
        if r"\`*_[]<>&~$#!".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}
