//! The report for a terminal.

use textwrap::core::display_width;

use super::tally;
use crate::check::finding::{Counterexample, Finding, Judgement, Verdict};
use crate::explain;
use crate::messages::terminal::{
    BAD, FAINT, GOOD, NOTABLE, STRONG, WIDTH, pad, paint, printable, shorten, wrap,
};
use crate::messages::{Lang, say};

/// Longer texts lose their middle, so that the advice stays on the screen.
const INPUT_LINES: usize = 110;
const OUTPUT_LINES: usize = 20;
const MOVES_SHOWN: usize = 3;

pub fn render(findings: &[Finding], lang: Lang) -> String {
    let lines = if let [finding] = findings {
        details(finding, lang)
    } else {
        let mut lines = table(findings, lang);
        for finding in findings.iter().filter(|finding| finding.has_details()) {
            lines.extend([String::new(), paint(FAINT, "-".repeat(WIDTH))]);
            lines.extend(details(finding, lang));
        }
        lines
    };
    lines.join("\n") + "\n"
}

fn coloured(finding: &Finding, text: &str) -> String {
    paint(if finding.is_accepted() { GOOD } else { BAD }, text)
}

fn table(findings: &[Finding], lang: Lang) -> Vec<String> {
    let heads = ["column-solution", "column-problem", "column-verdict", "column-notes"];
    let mut rows = vec![heads.map(|key| paint(FAINT, lang.text(key)))];
    for finding in findings {
        let notes = finding.summary(lang);
        rows.push([
            printable(&finding.name),
            finding.problem.to_string(),
            coloured(finding, finding.code()),
            notes,
        ]);
    }
    let widest = |column: usize| {
        rows.iter().map(|row| display_width(&row[column])).max().unwrap_or_default()
    };
    let widths = [0, 1, 2].map(|column| widest(column) + 2);
    let line = |row: &[String; 4]| {
        let cells: String = row.iter().zip(widths).map(|(cell, width)| pad(cell, width)).collect();
        (cells + &row[3]).trim_end().to_owned()
    };
    rows.iter().map(line).chain([String::new(), tally(findings, lang)]).collect()
}

fn details(finding: &Finding, lang: Lang) -> Vec<String> {
    let code = finding.verdict().map(|verdict| format!("{}, ", verdict.code())).unwrap_or_default();
    let verdict = coloured(finding, &(code + &finding.verdict_name(lang)));
    let mut lines = vec![format!(
        "{} ({}): {verdict}",
        paint(STRONG, printable(&finding.name)),
        finding.problem
    )];
    match &finding.judgement {
        Ok(judgement) => lines.extend(judged(judgement, lang)),
        Err(error) => lines.push(wrap("", &printable(error))),
    }
    lines
}

fn judged(judgement: &Judgement, lang: Lang) -> Vec<String> {
    let mut lines: Vec<String> = judgement.cause.iter().map(|cause| wrap("", cause)).collect();
    if judgement.verdict == Verdict::Accepted {
        lines.push(say!(lang, "report-accepted", runs = judgement.runs));
    }
    if let Some(found) = &judgement.counterexample {
        // Not indented, so that it can be pasted as it is.
        lines.extend([String::new(), paint(STRONG, printable(found.title(lang)))]);
        lines.extend(excerpt(&found.input, "", INPUT_LINES, lang));
        lines.push(String::new());
        lines.extend(quote(&say!(lang, "report-expected"), &found.expected, lang));
        lines.extend(quote(&say!(lang, "report-actual"), &found.actual, lang));
    }
    if !judgement.diagnostics.trim().is_empty() {
        lines.extend([String::new(), paint(STRONG, judgement.diagnostics_title(lang))]);
        lines.extend(excerpt(&judgement.diagnostics, "  ", OUTPUT_LINES, lang));
    }
    for advice in judgement.advice(lang) {
        lines.extend([String::new(), paint(NOTABLE.bold(), advice.title)]);
        lines.extend(advice.text.lines().map(|paragraph| wrap("  ", &printable(paragraph))));
    }
    if let Some((_, trace)) =
        judgement.counterexample.as_ref().and_then(Counterexample::failing_case)
    {
        let title =
            if trace.steps().len() > MOVES_SHOWN { "report-last-moves" } else { "report-moves" };
        lines.extend([String::new(), paint(STRONG, say!(lang, title, case = trace.number))]);
        lines.extend(explain::text::ending(&trace, MOVES_SHOWN, lang));
    }
    lines
}

/// An output beside its label if it is one line, and otherwise under it.
fn quote(label: &str, output: &str, lang: Lang) -> Vec<String> {
    let beside = |text: &str| vec![format!("{}{text}", pad(&paint(STRONG, label), 14))];
    match excerpt(output, "  ", OUTPUT_LINES, lang).as_slice() {
        [] => beside(&say!(lang, "report-nothing")),
        [line] => beside(line.trim_start()),
        lines => [&[paint(STRONG, label)], lines].concat(),
    }
}

fn excerpt(text: &str, indent: &str, most: usize, lang: Lang) -> Vec<String> {
    let mut lines: Vec<String> = text
        .trim_end()
        .lines()
        .map(|line| format!("{indent}{}", printable(shorten(line, 200))))
        .collect();
    if lines.len() > most {
        let kept = OUTPUT_LINES / 2;
        let gap = say!(lang, "report-omitted", lines = lines.len() - 2 * kept);
        lines.splice(kept..lines.len() - kept, [paint(FAINT, format!("{indent}{gap}"))]);
    }
    lines
}
