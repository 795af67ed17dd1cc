//! Right programs in beginners' styles, and wrong ones made from them.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::common::{one_token_faults, problem_of, save, shuffle};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

pub struct Style {
    pub file: &'static str,
    /// How many of its changes are measured: fewer where a check is slow.
    pub share: usize,
    /// The model-labelled stage of each line that has one. Lines that read, and loops that serve
    /// two stages, have none. One that resets state, or that picks which planned turns are made, has
    /// two, since it can fail in either.
    lines: &'static str,
}

pub const STYLES: [Style; 14] = [
    Style {
        file: "recursion.py",
        share: 45,
        lines: "spreading 7-11 14-18 25-26; turning 24 27; scoring 29-32",
    },
    Style {
        file: "branches.py",
        share: 40,
        lines: "spreading 10-12 15-20 23-28 31-36 39-44; turning 13-14 21-22 29-30 38; scoring 45-53",
    },
    Style {
        file: "arrays.c",
        share: 60,
        lines: "turning 7-10 14-17 29; turning,spreading 39-40; spreading 30-36; spreading,between-moves 28; scoring 43",
    },
    Style {
        file: "dfs.cpp",
        share: 25,
        lines: "turning 7-8 14; spreading 11-13; spreading,between-moves 21; scoring 24-25",
    },
    Style {
        file: "deques.cpp",
        share: 10,
        lines: "turning 8-9 11-12 31; turning,spreading 7 10; spreading 32-40; scoring 44-46",
    },
    Style { file: "lines.js", share: 20, lines: "turning 5-6 14; spreading 15-25; scoring 29-31" },
    Style {
        file: "queue-15662.py",
        share: 25,
        lines: "turning 8-10 19 29; spreading 20 23-28; scoring 30-33",
    },
    Style {
        file: "pointers-4013.py",
        share: 25,
        lines: "turning 8 10 18; spreading 11-16; scoring 19-21",
    },
    Style {
        file: "scans/Main.java",
        share: 8,
        lines: "turning,spreading 30-31; turning 20 42-44 48-50; spreading 21-27; scoring 34-36",
    },
    Style {
        file: "lists-4013/Solution.java",
        share: 6,
        lines: "spreading 9-14; turning 16-20; scoring 41-43",
    },
    Style { file: "masks.c", share: 30, lines: "spreading 10-11; turning 12-15 29; scoring 31" },
    Style {
        file: "heads.cpp",
        share: 40,
        lines: "spreading 14-15; turning,spreading 16-17; turning 18-19; scoring 22-25",
    },
    Style {
        file: "flags.py",
        share: 35,
        lines: "turning 2-5 13 18; spreading 14-17 19-30; scoring 32",
    },
    Style {
        file: "classes-15662.py",
        share: 31,
        lines: "spreading 7 10 21-28; turning 13 20; scoring 31-34",
    },
];

pub struct Program {
    pub name: String,
    pub file: String,
    pub problem: &'static str,
    pub text: String,
    pub stages: Vec<String>,
}

impl Program {
    fn of(file: &str) -> Self {
        let text = fs::read_to_string(format!("{FOLDER}/styles/{file}")).unwrap();
        Self {
            name: file.into(),
            file: file.into(),
            problem: problem_of(file),
            text,
            stages: Vec::new(),
        }
    }

    pub fn save(&self) -> PathBuf {
        save("checking", &self.file, &self.text)
    }
}

impl Style {
    pub fn right(&self) -> Program {
        Program::of(self.file)
    }

    pub fn text(&self) -> String {
        self.right().text
    }

    /// Every change of one token in a labelled line, shuffled.
    pub fn mutants(&self, seed: u64) -> Vec<Program> {
        let mut mutants = Vec::new();
        for (number, stages) in self.labelled_lines() {
            for text in one_token_faults(&self.text(), number) {
                let line = text.lines().nth(number - 1).unwrap().trim();
                let name = format!("{}:{number}: {line}", self.file);
                let stages = stages.split(',').map(String::from).collect();
                mutants.push(Program { name, text, stages, ..self.right() });
            }
        }
        shuffle(&mut mutants, seed);
        mutants
    }

    fn labelled_lines(&self) -> Vec<(usize, &str)> {
        let mut lines = Vec::new();
        for group in self.lines.split("; ") {
            let (stages, ranges) = group.split_once(' ').unwrap();
            for range in ranges.split(' ') {
                let (first, last) = range.split_once('-').unwrap_or((range, range));
                lines.extend(
                    (first.parse().unwrap()..=last.parse().unwrap()).map(|line| (line, stages)),
                );
            }
        }
        lines
    }
}

/// The model-written slips, each with the name of its set.
pub fn slips() -> Vec<(String, Program)> {
    let table: Vec<Value> =
        serde_json::from_str(&fs::read_to_string(format!("{FOLDER}/slips.json")).unwrap()).unwrap();
    let slip = |row: &Value| {
        let mut program = Program::of(row["program"].as_str().unwrap());
        for edit in row["edits"].as_array().unwrap() {
            program.text =
                program.text.replacen(edit[0].as_str().unwrap(), edit[1].as_str().unwrap(), 1);
        }
        program.name = format!("{} {}", row["name"], row["stage"]);
        let slips = if row["faults"] == 1 { "one slip" } else { "two slips" };
        (format!("{}, {slips}", row["set"].as_str().unwrap()), program)
    };
    table.iter().map(slip).collect()
}
