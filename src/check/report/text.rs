//! The report for a terminal.

use textwrap::core::display_width;

use super::content::{self, Block, Line};
use super::{Report, summary};
use crate::check::Finding;
use crate::check::judge::Stage;
use crate::check::repair::{Change, Repair};
use crate::explain;
use crate::messages::terminal::{
    BAD, FAINT, GOOD, NOTABLE, STRONG, WIDTH, pad, paint, printable, shorten, wrap,
};
use crate::messages::{Lang, say};
use crate::trace::Trace;

/// Longer texts lose their middle, so that the advice stays on the screen.
const INPUT_LINES: usize = 110;
const OUTPUT_LINES: usize = 20;
const MOVES_SHOWN: usize = 3;

/// All but the repairs, so that nobody waits for them.
pub fn render(report: &Report) -> String {
    let lang = report.lang;
    let mut lines = Vec::new();
    if let [finding] = report.findings {
        lines.extend(details(finding, lang));
        for note in summary::skipped(report.skipped, lang) {
            lines.extend([String::new(), wrap("", &printable(note))]);
        }
    } else {
        lines.extend(table(report));
        for finding in report.findings.iter().filter(|finding| finding.has_details()) {
            lines.extend([String::new(), paint(FAINT, "-".repeat(WIDTH))]);
            lines.extend(details(finding, lang));
        }
    }
    lines.join("\n") + "\n"
}

/// What the search for a repair found, under the solution's name if it `is_one_of_several`.
pub fn repair(finding: &Finding, is_one_of_several: bool, lang: Lang) -> String {
    let Some(block) = content::repair(finding, lang) else { return String::new() };
    let mut lines = vec![String::new()];
    lines.extend(is_one_of_several.then(|| paint(STRONG, printable(&finding.name))));
    lines.extend(laid_out(block, None, lang));
    lines.join("\n") + "\n"
}

fn coloured(finding: &Finding, text: &str) -> String {
    paint(if finding.is_accepted() { GOOD } else { BAD }, text)
}

fn table(report: &Report) -> Vec<String> {
    let lang = report.lang;
    let heads = [
        say!(lang, "column-solution"),
        say!(lang, "column-problem"),
        say!(lang, "column-verdict"),
        say!(lang, "column-notes"),
    ];
    let mut rows = vec![heads.map(|head| paint(FAINT, head))];
    for finding in report.findings {
        let verdict = pad(finding.code(), 4) + &finding.verdict_name(lang);
        rows.push([
            printable(&finding.name),
            finding.problem_label(),
            coloured(finding, &verdict),
            finding.notes(lang),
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
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    lines.extend([String::new(), report.tally()]);
    lines.extend(report.footnotes().into_iter().map(|note| wrap("", &printable(note))));
    lines
}

fn details(finding: &Finding, lang: Lang) -> Vec<String> {
    let code = finding.verdict().map(|verdict| format!("{}, ", verdict.code())).unwrap_or_default();
    let verdict = coloured(finding, &(code + &finding.verdict_name(lang)));
    let mut lines = vec![format!(
        "{} ({}): {verdict}",
        paint(STRONG, printable(&finding.name)),
        finding.problem
    )];
    let stage = finding.judgement.as_ref().ok().and_then(|judgement| judgement.stage);
    for block in content::blocks(finding, lang) {
        if stage.is_some() || lines.len() > 1 || !matches!(block, Block::Note(_)) {
            lines.push(String::new());
        }
        lines.extend(laid_out(block, stage, lang));
    }
    lines
}

fn laid_out(block: Block, stage: Option<Stage>, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    match block {
        Block::Next(step, line) => {
            let mut paragraphs = step.lines().map(printable);
            lines.extend(paragraphs.next().map(|first| paint(NOTABLE.bold(), wrap("", &first))));
            lines.extend(paragraphs.map(|paragraph| wrap("  ", &paragraph)));
            lines.extend(line.map(quoted));
        }
        Block::Note(text) => lines.push(wrap("", &printable(text))),
        Block::Stages(stages) => {
            let marked = stages
                .into_iter()
                .map(|(text, is_right)| paint(if is_right { GOOD } else { BAD }, text));
            lines.push(wrap("", &marked.collect::<Vec<_>>().join("; ")));
        }
        Block::Advice { title, text, line } => {
            lines.push(paint(NOTABLE.bold(), wrap("", &title)));
            lines.extend(text.lines().map(|paragraph| wrap("  ", &printable(paragraph))));
            lines.extend(line.map(quoted));
        }
        Block::Evidence { title, input, expected, actual } => {
            // Not indented, so that it can be pasted as it is.
            lines.push(paint(STRONG, printable(title)));
            lines.extend(excerpt(input, "", INPUT_LINES, lang));
            lines.push(String::new());
            lines.extend(output(&say!(lang, "report-expected"), expected, lang));
            lines.extend(output(&say!(lang, "report-actual"), &actual, lang));
        }
        Block::Quote { title, text } => {
            lines.push(paint(STRONG, title));
            lines.extend(excerpt(text, "  ", OUTPUT_LINES, lang));
        }
        Block::Moves(_, trace) => lines.extend(moves(&trace, stage, lang)),
        Block::Repair(title, repair) => {
            lines.push(paint(NOTABLE.bold(), wrap("", &title)));
            lines.extend(diff(repair));
        }
    }
    lines
}

fn quoted(Line(number, text): Line) -> String {
    format!("  {} {text}", paint(FAINT, format!("{number:>4} |")))
}

fn moves(trace: &Trace, stage: Option<Stage>, lang: Lang) -> Vec<String> {
    if stage == Some(Stage::Scoring) {
        return explain::text::score_lines(trace, lang).split_off(1);
    }
    let title =
        say!(lang, "report-moves", case = trace.number, cut = trace.steps().len() > MOVES_SHOWN);
    [vec![paint(STRONG, title)], explain::text::ending(trace, MOVES_SHOWN, lang)].concat()
}

fn diff(repair: &Repair) -> Vec<String> {
    let line = |change: &Change| match change {
        Change::Kept(number, text) => format!("{number:>4}   {}", printable(text)),
        Change::Removed(number, text) => paint(BAD, format!("{number:>4} - {}", printable(text))),
        Change::Added(text) => paint(GOOD, format!("     + {}", printable(text))),
    };
    let groups: Vec<Vec<String>> =
        repair.groups.iter().map(|group| group.iter().map(line).collect()).collect();
    groups.join(&paint(FAINT, "   :"))
}

/// Beside its label if it is one line, and otherwise under it.
fn output(label: &str, output: &str, lang: Lang) -> Vec<String> {
    match excerpt(output, "  ", OUTPUT_LINES, lang).as_slice() {
        [line] => vec![format!("{}{}", pad(&paint(STRONG, label), 14), line.trim_start())],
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
