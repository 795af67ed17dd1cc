//! `cargo bench --bench soundness [-- COUNT]`: whether `check` ever accepts a wrong program, or
//! offers a wrong repair. It needs every language's toolchain but Rust's, `patch` and `timeout`.
//! It prints Markdown, and fails if it finds either.

#[path = "../common/mod.rs"]
mod common;
mod judge;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::Mutex;
use std::time::Instant;
use std::{env, fs, thread};

use common::{check, cogwheel, one_token_faults, patch, problem_of, save, shuffle};
use judge::Judge;
use regex::Regex;
use serde_json::Value;

const FAULTS: usize = 1000;
/// How many of them are also searched for a repair.
const SEARCHES: usize = 60;
const FOLDERS: [&str; 3] =
    ["benches/soundness/programs", "tests/programs/styles", "tests/programs"];

/// How many faults come from each group of right programs. Most are Python, which checks quickest.
const SHARES: [(usize, &str); 7] = [
    (
        400,
        "recursion.py branches.py flags.py right.py \
         bfs/main.py list/main.py recursive/main.py ring/main.py sweep/main.py",
    ),
    (290, "queue-15662.py classes-15662.py short-15662.py bits-15662.py"),
    (200, "pointers-4013.py bits-4013.py deques-4013.py"),
    (35, "lines.js short-15662.js"),
    (45, "arrays.c masks.c tops-15662.c"),
    (18, "dfs.cpp heads.cpp"),
    (12, "scans/Main.java lists-4013/Solution.java"),
];

struct Fault {
    file: &'static str,
    /// The place, and the line as it was changed.
    name: String,
    text: String,
}

impl Fault {
    fn check(&self, worker: usize, repair_seconds: &str) -> (PathBuf, Value) {
        let path = save(&format!("soundness-{worker}"), self.file, &self.text);
        let problem = problem_of(self.file);
        let options = ["-j1", "--time-limit=1", "--problem", problem, "--repair", repair_seconds];
        let found = check(&path, &options);
        (path, found)
    }
}

fn main() -> ExitCode {
    let count = env::args().skip(1).find(|word| !word.starts_with('-'));
    let count = count.map_or(FAULTS, |word| word.parse().expect("a count of faults"));
    let (faults, judge, start) = (faults(count), Judge::new(), Instant::now());
    let false_ones = Mutex::new(Vec::new());

    let verdicts = side_by_side(&faults, |worker, fault| {
        let (path, found) = fault.check(worker, "0");
        let verdict = found["verdict"].as_str().unwrap_or("unjudged").to_owned();
        if verdict == "AC"
            && let Some(failure) = judge.failure(&path, problem_of(fault.file))
        {
            false_ones
                .lock()
                .unwrap()
                .push(format!("Falsely accepted: `{}`\n\n{failure}", fault.name));
        }
        eprintln!("{:.0?} {verdict} {}", start.elapsed(), fault.name);
        verdict
    });
    let falsely_accepted = false_ones.lock().unwrap().len();

    let rejected =
        faults.iter().zip(&verdicts).filter(|(_, v)| !["AC", "unjudged"].contains(&&v[..]));
    let sample: Vec<_> = rejected.take((faults.len() * SEARCHES).div_ceil(FAULTS)).collect();
    let searches = side_by_side(&sample, |worker, &(fault, verdict)| {
        let ((path, found), problem) = (fault.check(worker, "15"), problem_of(fault.file));
        // A judge that passed everything would find nothing false.
        let is_confirmed = (verdict == "WA").then(|| judge.failure(&path, problem).is_some());
        let diff = found["repair"]["diff"].as_str();
        if let Some(diff) = diff {
            let failure = if patch(&path, diff) {
                judge.failure(&path, problem)
            } else {
                Some("It does not apply.".into())
            };
            false_ones.lock().unwrap().extend(failure.map(|failure| {
                format!("A false repair of `{}`\n\n```diff\n{diff}```\n\n{failure}", fault.name)
            }));
        }
        eprintln!("{:.0?} repaired: {} {}", start.elapsed(), diff.is_some(), fault.name);
        (diff.is_some(), is_confirmed)
    });

    let false_ones = false_ones.into_inner().unwrap();
    let mut counts = BTreeMap::from([("AC", 0)]);
    for verdict in &verdicts {
        *counts.entry(verdict).or_default() += 1;
    }
    let confirmed = |answer| searches.iter().filter(|search| search.1 == Some(answer)).count();
    println!("| | count |\n| --- | ---: |");
    for (name, count) in [
        ("faults", faults.len()),
        ("accepted", counts["AC"]),
        ("falsely accepted", falsely_accepted),
        ("rejected, and searched for a repair", searches.len()),
        ("of those, WA that the judge fails too", confirmed(true)),
        ("of those, WA that the judge passes", confirmed(false)),
        ("repairs", searches.iter().filter(|search| search.0).count()),
        ("false repairs", false_ones.len() - falsely_accepted),
    ] {
        println!("| {name} | {count} |");
    }
    println!("\nThe verdicts were {counts:?}. It took {:.0?}.", start.elapsed());
    for false_one in &false_ones {
        println!("\n{false_one}");
    }
    ExitCode::from(u8::from(!false_ones.is_empty()))
}

/// Always in the same order, so a smaller count is a fair sample of the whole.
fn faults(count: usize) -> Vec<Fault> {
    // A changed comment or `#include` is no fault, and `1b` or `1x` begins no number.
    let useless = Regex::new(r"^(#|//|/?\*)|\b1[bx]").unwrap();
    let mut faults = Vec::new();
    for (share, files) in SHARES {
        let mut group = Vec::new();
        for file in files.split(' ') {
            let right = right_program(file);
            for number in 1..=right.lines().count() {
                for text in one_token_faults(&right, number) {
                    let line = text.lines().nth(number - 1).unwrap().trim();
                    if !useless.is_match(line) {
                        group.push(Fault { file, name: format!("{file}:{number}: {line}"), text });
                    }
                }
            }
        }
        assert!(group.len() >= share, "only {} faults in {files}", group.len());
        shuffle(&mut group, 3);
        faults.extend(group.into_iter().take(share));
    }
    shuffle(&mut faults, 4);
    faults.truncate(count);
    faults
}

/// A file of one of the folders, or else, as in `bfs/main.py`, a solution that `code` prints.
fn right_program(file: &str) -> String {
    if let Some(method) = file.strip_suffix("/main.py") {
        let printed =
            Command::new(cogwheel()).args(["code", method, "--lang=en"]).output().unwrap();
        return String::from_utf8(printed.stdout).unwrap();
    }
    let paths = FOLDERS.map(|folder| format!("{}/{folder}/{file}", env!("CARGO_MANIFEST_DIR")));
    paths.iter().find_map(|path| fs::read_to_string(path).ok()).expect(file)
}

/// One worker for each core. The results keep the order of the items.
fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(usize, &T) -> R + Sync) -> Vec<R> {
    let (queue, results) = (Mutex::new(items.iter().enumerate()), Mutex::new(BTreeMap::new()));
    let next = || queue.lock().unwrap().next();
    let drain = |worker| {
        while let Some((place, item)) = next() {
            let result = work(worker, item);
            results.lock().unwrap().insert(place, result);
        }
    };
    thread::scope(|scope| {
        for worker in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(move || drain(worker));
        }
    });
    results.into_inner().unwrap().into_values().collect()
}
