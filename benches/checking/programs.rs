//! Right programs in beginners' styles, and wrong ones made from them.

use std::fs;
use std::path::{Path, PathBuf};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use regex::Regex;
use serde_json::Value;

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
        let problem =
            ["15662", "4013"].into_iter().find(|number| file.contains(number)).unwrap_or("14891");
        let text = fs::read_to_string(format!("{FOLDER}/styles/{file}")).unwrap();
        Self { name: file.into(), file: file.into(), problem, text, stages: Vec::new() }
    }

    /// In an empty folder.
    pub fn save(&self) -> PathBuf {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("checking");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let path = folder.join(Path::new(&self.file).file_name().unwrap());
        fs::write(&path, &self.text).unwrap();
        path
    }
}

impl Style {
    pub fn right(&self) -> Program {
        Program::of(self.file)
    }

    pub fn text(&self) -> String {
        self.right().text
    }

    /// Every change of one token in a labelled line, shuffled. It shares no code with `check`.
    pub fn mutants(&self, seed: u64) -> Vec<Program> {
        let token = Regex::new(r"[A-Za-z_]\w*|\d+|[<>=!]==?|<<|\+\+|--|&&|\S").unwrap();
        let text = self.text();
        let mut mutants = Vec::new();
        for (number, stages) in self.labelled_lines() {
            let start: usize = text.split_inclusive('\n').take(number - 1).map(str::len).sum();
            let line = text.lines().nth(number - 1).unwrap();
            for found in token.find_iter(line) {
                for other in other_tokens(found.as_str()) {
                    let mut program = Program {
                        stages: stages.split(',').map(String::from).collect(),
                        ..self.right()
                    };
                    program.text.replace_range(start + found.start()..start + found.end(), &other);
                    program.name = format!(
                        "{}:{number}: {}",
                        self.file,
                        program.text.lines().nth(number - 1).unwrap().trim()
                    );
                    mutants.push(program);
                }
            }
        }
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        mutants.sort_by_cached_key(|_| dice.next_u64());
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

fn other_tokens(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<u32>() {
        return [Some(number + 1), number.checked_sub(1)]
            .iter()
            .flatten()
            .map(u32::to_string)
            .collect();
    }
    let pairs = [
        "< <=",
        "> >=",
        "== !=",
        "=== !==",
        "+ -",
        "&& ||",
        "and or",
        "front back",
        "pop shift",
        "true false",
        "True False",
        "break continue",
        "left right",
        "ab bc",
        "bc cd",
        "a b",
        "b c",
        "c d",
        "addFirst addLast",
    ];
    let pairs = pairs.iter().map(|pair| pair.split_once(' ').unwrap());
    let others =
        pairs.filter_map(|(a, b)| if token == a { Some(b) } else { (token == b).then_some(a) });
    others.map(String::from).collect()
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
