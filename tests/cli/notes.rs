//! Solutions that are kept in Markdown notes and in notebooks.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

fn fenced(language: &str, code: &str) -> String {
    format!("```{language}\n{code}```\n")
}

fn wrong() -> String {
    fs::read_to_string("examples/mine.py").unwrap()
}

fn rust() -> String {
    fs::read_to_string("examples/boj_14891.rs").unwrap()
}

fn notebook(cells: &[(&str, &str)]) -> String {
    let cell = |(kind, text): &(&str, &str)| json!({"cell_type": kind, "source": text.split_inclusive('\n').collect::<Vec<_>>()});
    json!({"nbformat": 4, "cells": cells.iter().map(cell).collect::<Value>()}).to_string()
}

#[test]
fn a_notes_lines_are_its_own_however_it_was_saved() {
    let (sample, snippet) = (fenced("", CLEAN), fenced("python", "gear.rotate(1)\n"));
    let program = fenced("Rust", &rust().replace("let mut gears", "typo(); let mut gears"));
    let note = format!("# 톱니바퀴\n\n{sample}\n{program}\nThe turn is\n\n{snippet}");
    let line = note.lines().position(|line| line.contains("typo")).unwrap() + 1;
    for saved in [note.clone(), format!("\u{FEFF}{}", note.replace('\n', "\r\n"))] {
        let report = report("kim.md", saved, &[]);
        assert!(report.contains(&format!("Next: kim.md:{line}: ")), "{report}");
    }
}

#[test]
fn the_last_program_of_a_note_is_judged_and_its_language_need_not_be_named() {
    let note = fenced("python", &wrong()) + &fenced("", &rust());
    let report = report("kim.md", note, &[]);
    assert!(report.contains(": AC") && report.contains("2 programs"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_notebooks_lines_are_its_cells_and_its_magics_are_not_run() {
    let program = wrong();
    let (head, rest) = program.split_once("def pull").unwrap();
    let body = format!("%%time\ndef pull{rest}");
    let cells = [
        ("markdown", "# 14891"),
        ("code", "!pip install gears\n%load_ext autoreload"),
        ("code", "%%bash\necho hello"),
        ("code", head),
        ("code", &body),
    ];
    let report = report("kim.ipynb", notebook(&cells), &["--repair=200"]);
    for words in ["kim.ipynb:cell 5:8: Gear 2 turns here, and line 5:7 ", " 5:8 - "] {
        assert!(report.contains(words), "{words:?} is not in {report}");
    }
    let cause = &judge("kim.ipynb", notebook(&cells), &[])["causes"][0];
    assert_eq!(json!([cause["lines"][0], cause["cells"][0]]), json!([8, 5]));

    let crashing = notebook(&[("code", "a = 1\nb = 2"), ("code", "input()\nprint(a / 0)")]);
    let said = judge("kim.ipynb", crashing, &[])["diagnostics"].to_string();
    assert!(said.contains("line 2:2"), "{said}");
}

#[test]
fn in_a_folder_a_readme_is_no_solution_and_no_member_vanishes() {
    let program = fs::read_to_string("examples/boj_14891.rs").unwrap();
    let folder = TestFolder::new()
        .with("14891/README.md", format!("# 톱니바퀴\n{}", fenced("", CLEAN)))
        .with("14891/kim.md", fenced("rust", &program))
        .with("14891/lee.md", "To do.\n")
        .with("14891/park.ipynb", "{")
        .with("rules.md", "Solve 14891 by Friday.\n");
    let ran = folder.run(&["check", "--json", "."]);
    let [kim, park] = &ran.solutions()[..] else { panic!("{ran:?}") };
    assert_eq!(kim["verdict"], "AC");
    assert!(park["error"].as_str().unwrap().contains("not a Jupyter notebook"));
    let skipped = serde_json::from_str::<Value>(&ran.out).unwrap()["skipped"].clone();
    assert!(skipped[0]["reason"] == "no-program" && skipped[1].is_null(), "{skipped}");

    let named = folder.run(&["check", "14891/README.md"]);
    assert!(named.code == 2 && named.out.contains("no whole program"), "{named:?}");
}
