//! `cargo bench --bench corpus [-- WORD... [--OPTION...]]`: what `check` makes of the learners'
//! programs in `tests/corpus`, as a Markdown table.
//!
//! Words pick the files whose paths hold one, and options go to `check`. `COGWHEEL` names another
//! build to measure. It needs every language's toolchain, and takes about an hour.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

const CORPUS: &str = "tests/corpus";

/// A row of `labels.tsv`.
struct Label<'a> {
    file: &'a str,
    verdict: &'a str,
    faulty_lines: Vec<u64>,
}

struct Row {
    has_right_verdict: bool,
    /// Whether the first line that the report names is faulty, and whether any cause's first is.
    /// `None` for a program with no faulty line.
    true_lines: Option<[bool; 2]>,
    is_repaired: bool,
    is_partly_repaired: bool,
    seconds: f64,
}

fn main() {
    let (options, words): (Vec<String>, Vec<String>) = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .partition(|word| word.starts_with('-'));
    let table = fs::read_to_string(Path::new(CORPUS).join("labels.tsv")).unwrap();
    let mut groups: BTreeMap<&str, Vec<Row>> = BTreeMap::new();
    for label in table.lines().skip(1).map(label) {
        if words.is_empty() || words.iter().any(|word| label.file.contains(word)) {
            let (folder, _) = label.file.split_once('/').unwrap();
            groups.entry(folder).or_default().push(measure(&label, &options));
        }
    }
    println!(
        "| programs | right verdict | first line is faulty | some cause's line is | repaired | partly | median s | total s |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (folder, rows) in &groups {
        print_summary(folder, &rows.iter().collect::<Vec<_>>());
    }
    print_summary("all", &groups.values().flatten().collect::<Vec<_>>());
}

fn label(row: &str) -> Label<'_> {
    let [file, verdict, lines, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("too few columns in {row}");
    };
    let faulty_lines = lines.split_whitespace().map(|line| line.parse().unwrap()).collect();
    Label { file, verdict, faulty_lines }
}

fn measure(label: &Label, options: &[String]) -> Row {
    let cogwheel = env::var("COGWHEEL").unwrap_or(env!("CARGO_BIN_EXE_cogwheel").into());
    let mut command = Command::new(cogwheel);
    command.args(["check", "--json", "--lang=en", label.file]).args(options).current_dir(CORPUS);
    let started = Instant::now();
    let output = command.output().unwrap();
    let seconds = started.elapsed().as_secs_f64();

    // The reports are kept for whoever wants to read them.
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("corpus").join(label.file);
    fs::create_dir_all(kept.parent().unwrap()).unwrap();
    fs::write(kept.with_added_extension("json"), &output.stdout).unwrap();

    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let found = &report["solutions"][0];
    let causes = found["causes"].as_array().into_iter().flatten();
    let named: Vec<u64> = causes.filter_map(|cause| cause["lines"][0].as_u64()).collect();
    let is_faulty = |line: &u64| label.faulty_lines.contains(line);
    let true_lines = [named.first().is_some_and(is_faulty), named.iter().any(is_faulty)];
    let row = Row {
        has_right_verdict: found["verdict"] == label.verdict,
        true_lines: (!label.faulty_lines.is_empty()).then_some(true_lines),
        is_repaired: found["repair"].is_object(),
        is_partly_repaired: found["partial_repair"].is_object(),
        seconds,
    };
    let repaired = if row.is_repaired { ", repaired" } else { "" };
    eprintln!("{}: {}, lines {named:?}{repaired}, {seconds:.1} s", label.file, found["verdict"]);
    row
}

fn print_summary(name: &str, rows: &[&Row]) {
    let count = |holds: fn(&Row) -> bool| rows.iter().filter(|row| holds(row)).count();
    let faulty = count(|row| row.true_lines.is_some());
    let mut seconds: Vec<f64> = rows.iter().map(|row| row.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    println!(
        "| {name} | {} of {} | {} of {faulty} | {} | {} | {} | {:.1} | {:.0} |",
        count(|row| row.has_right_verdict),
        rows.len(),
        count(|row| matches!(row.true_lines, Some([true, _]))),
        count(|row| matches!(row.true_lines, Some([_, true]))),
        count(|row| row.is_repaired),
        count(|row| row.is_partly_repaired),
        seconds[seconds.len() / 2],
        seconds.iter().sum::<f64>(),
    );
}
