//! The report for a terminal. It fits a screen, and ends with the next step, which stays in view.

use textwrap::core::display_width;

use super::causes::Told;
use super::content::Content;
use super::gears::Parting;
use super::taught::Taught;
use super::{Report, Style, news, summary};
use crate::check::Finding;
use crate::check::judge::Stage;
use crate::check::repair::Change;
use crate::check::source::Location;
use crate::explain;
use crate::messages::terminal::{
    BAD, FAINT, GOOD, NOTABLE, STRONG, WIDTH, pad, paint, printable, shorten, wrap,
};
use crate::messages::{Lang, say};

const SCREEN: usize = 24;
/// Enough for two of SWEA's cases. Of a longer input, the two ends are shown.
const INPUT_LINES: usize = 13;
const MOST_SUSPECTS: usize = 3;
/// Of a longer text, `--verbose` shows the two ends.
const QUOTED_LINES: usize = 110;
const MOVES_SHOWN: usize = 3;

/// For several solutions, whose own reports may follow.
pub fn table(report: &Report, do_reports_follow: bool) -> String {
    let lang = report.style.lang;
    let mut rows = vec![report.heads().map(|head| paint(FAINT, head))];
    for finding in report.findings {
        let verdict = coloured(finding, &(pad(finding.code(), 4) + &finding.verdict_name(lang)));
        let (place, step) = finding.next_step(report.style);
        rows.push([
            printable(&finding.name),
            finding.problem_label(),
            verdict,
            printable(place + &step),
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
    lines.extend(report.footnotes().into_iter().map(|note| paragraph("", &note)));
    if !do_reports_follow && report.findings.iter().any(Finding::has_details) {
        lines.push(paragraph("", &say!(lang, "report-see-one")));
    }
    joined(&lines)
}

pub fn rule() -> String {
    joined(&[String::new(), paint(FAINT, "-".repeat(WIDTH))])
}

/// For the one solution of a folder.
pub fn skipped(report: &Report) -> String {
    summary::skipped(report.skipped, report.style.lang)
        .iter()
        .map(|note| paragraph("", note) + "\n\n")
        .collect()
}

/// All that is known before the search for a repair, so that nobody waits for it.
pub fn opening(finding: &Finding, earlier: Option<&Finding>, style: Style) -> String {
    let Style { lang, is_verbose, .. } = style;
    let content = Content::of(finding, style);
    let code = finding.verdict().map(|verdict| format!("{}, ", verdict.code())).unwrap_or_default();
    let verdict = coloured(finding, &(code + &finding.verdict_name(lang)));
    let mut lines = vec![format!(
        "{} ({}): {verdict}",
        paint(STRONG, printable(&finding.name)),
        finding.problem
    )];
    if let Some(news) = earlier.and_then(|earlier| news::since(earlier, finding, lang)) {
        lines.push(paint(GOOD, paragraph("", &news)));
    }
    let steps: Vec<String> = content.steps.iter().map(ticked).collect();
    lines.extend((!steps.is_empty()).then(|| steps.join("   ")));
    lines.extend(content.notes.iter().map(|note| paragraph("", note)));

    if let Some(evidence) = &content.evidence {
        lines.push(String::new());
        if !evidence.is_users_own {
            lines.push(paint(STRONG, printable(&evidence.title)));
            // Not indented, so that it can be pasted as it is.
            lines.extend(excerpt(
                evidence.input,
                if is_verbose { usize::MAX } else { INPUT_LINES },
                lang,
            ));
        }
        lines.push(paragraph("", &evidence.outcome));
        lines.extend(content.parting.iter().flat_map(side_by_side));
    }
    if is_verbose {
        lines.extend(details(&content, finding, lang));
    }
    lines.extend(content.causes.first().map(|first| format!("\n{}", headline(first))));
    joined(&lines)
}

/// The rest of the first cause, whose suspects a repair may have cleared, and all that follows it.
pub fn closing(finding: &Finding, style: Style) -> String {
    let Content { causes, later_causes, repair, taught, next, .. } = Content::of(finding, style);
    let cards = repair.as_ref().map_or(&[][..], |told| &told.cards);
    // A cause that is mended on its own line is told with that change.
    let card_of = |cause: &Told| {
        let &(location, _) = cause.lines.first()?;
        cards.iter().position(|(changes, _)| Change::is_any_at(changes, location))
    };
    let mut lines = Vec::new();
    for (place, cause) in causes.iter().enumerate() {
        if place > 0 && card_of(cause).is_some() {
            continue;
        }
        lines.extend((place > 0).then(|| headline(cause)));
        if let Some(suspicion) = &cause.suspicion {
            lines.push(paragraph("  ", suspicion));
            lines.extend(
                cause
                    .lines
                    .iter()
                    .take(MOST_SUSPECTS - usize::from(cause.advice.is_some()))
                    .map(quoted),
            );
        } else if card_of(cause).is_none() && (place == 0 || style.is_verbose) {
            lines.extend(cause.lines.first().map(quoted));
        }
        if let Some(input) = cause.input.as_ref().filter(|_| place == 0 && !style.is_verbose) {
            lines.push(paint(STRONG, say!(style.lang, "report-other-input", line = 0)));
            lines.extend(excerpt(input, INPUT_LINES, style.lang));
        }
        // The first cause's action is the report's last line.
        let advice =
            cause.advice.as_ref().or((place > 0 && style.is_verbose).then_some(&cause.action));
        lines.extend(advice.map(|advice| paragraph("  ", advice)));
    }
    if later_causes > 0 {
        lines.push(paint(FAINT, say!(style.lang, "report-more-causes", count = later_causes)));
    }
    if let Some(told) = &repair {
        let title = paragraph("", &format!("{}{}", told.place, told.title));
        lines.push(paint(if told.is_found { NOTABLE } else { FAINT }, title));
    }
    for (place, (changes, reasons)) in cards.iter().enumerate() {
        let seen = causes.iter().skip(1).filter(|cause| card_of(cause) == Some(place));
        lines.extend(changes.iter().map(changed));
        lines.extend(
            seen.map(|cause| &cause.sentence).chain(reasons).map(|why| paragraph("  ", why)),
        );
    }
    match taught {
        Some(Taught { pointer: Some(pointer), .. }) => lines.push(paint(FAINT, printable(pointer))),
        Some(Taught { title, code, .. }) => {
            lines.push(title);
            lines.extend(code.lines().map(|line| format!("    {line}")));
        }
        None => {}
    }
    if let Some(next) = next {
        lines.extend([String::new(), paint(NOTABLE.bold(), printable(next))]);
    }
    joined(&lines)
}

/// With its place, unless that is only a suspect.
fn headline(cause: &Told) -> String {
    let place = if cause.suspicion.is_some() { "" } else { &cause.place };
    paragraph("", &format!("{place}{}", cause.sentence))
}

fn ticked((name, is_right): &(String, Option<bool>)) -> String {
    match is_right {
        Some(true) => format!("{name} {}", paint(GOOD, '✓')),
        Some(false) => format!("{name} {}", paint(BAD, '✗')),
        None => paint(FAINT, format!("{name} ?")),
    }
}

/// The right gears above the learner's, with those that differ marked.
fn side_by_side(parting: &Parting) -> [String; 2] {
    let width = parting.labels.iter().map(|label| display_width(label)).max().unwrap_or_default();
    let [mut right, mut yours] =
        parting.labels.each_ref().map(|label| vec![pad(&printable(label), width)]);
    for [expected, actual] in &parting.gears {
        let columns = expected.len().max(actual.len());
        right.push(format!(" {expected:columns$}"));
        yours.push(if expected == actual {
            format!(" {actual}")
        } else {
            paint(BAD, format!("*{actual:columns$}"))
        });
    }
    [right, yours].map(|cells| cells.join(" ").trim_end().to_owned())
}

fn details(content: &Content, finding: &Finding, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (title, text) in &content.quotes {
        lines.extend([String::new(), paint(STRONG, title)]);
        lines.extend(excerpt(text, QUOTED_LINES, lang));
    }
    let Some((_, trace)) = &content.moves else { return lines };
    if finding
        .judged()
        .is_some_and(|judgement| judgement.first_wrong_stage() == Some(Stage::Scoring))
    {
        lines.extend(explain::text::score_lines(trace, lang));
    } else {
        let case = if trace.problem.numbers_its_cases() { trace.number } else { 0 };
        let title =
            say!(lang, "report-moves", case = case, cut = trace.steps().len() > MOVES_SHOWN);
        lines.extend([String::new(), paint(STRONG, title)]);
        lines.extend(explain::text::ending(trace, MOVES_SHOWN, lang));
    }
    lines
}

fn quoted((number, text): &(Location, String)) -> String {
    let code = printable(shorten(text.trim(), WIDTH - 8));
    format!("{} {code}", paint(FAINT, format!("{number:>4} |")))
}

fn changed(change: &Change) -> String {
    match change {
        Change::Kept(number, text) => format!("{number:>4}   {}", printable(text)),
        Change::Removed(number, text) => paint(BAD, format!("{number:>4} - {}", printable(text))),
        Change::Added(text) => paint(GOOD, format!("     + {}", printable(text))),
    }
}

fn excerpt(text: &str, most_lines: usize, lang: Lang) -> Vec<String> {
    let mut lines: Vec<String> =
        text.trim_end().lines().map(|line| printable(shorten(line, 200))).collect();
    if lines.len() > most_lines {
        let kept = (most_lines / 3).min(SCREEN / 2);
        let gap = say!(lang, "report-omitted", lines = lines.len() - 2 * kept);
        lines.splice(kept..lines.len() - kept, [paint(FAINT, gap)]);
    }
    lines
}

fn coloured(finding: &Finding, text: &str) -> String {
    paint(if finding.is_accepted() { GOOD } else { BAD }, text)
}

fn paragraph(indent: &str, text: &str) -> String {
    wrap(indent, &printable(text))
}

fn joined(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
