//! `BASELINE=path/to/cogwheel cargo bench --bench waiting [-- WORD...]`: how long a learner waits for
//! `check`, beside another build of it. Words pick the rows whose names hold one.
//!
//! It needs every language's toolchain and GNU `time`, takes ten minutes, and prints a Markdown table.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

/// A name, and files of the corpus.
const SEARCHES: [(&str, &str); 6] = [
    (
        "C++, to a one-slip repair",
        "slips/14-visited-reset.cpp slips/15-substr.cpp slips/16-xor-pow.cpp",
    ),
    ("the same with `<bits/stdc++.h>`", "study/a01-14891.cpp study/b36-14891.cpp"),
    (
        "no repair found, Python",
        "stuck/04-one-pass.py stuck/05-one-neighbour.py study/a20-15662.py study/a33-14891.py \
         study/b03-15662.py muddles/01-passes-back.py",
    ),
    ("no repair found, JavaScript", "study/b33-14891.js"),
    ("no repair found, C++", "stuck/11-char-codes.cpp study/a23-4013.cpp study/a31-14891.cpp"),
    ("no repair found, Java", "study/a14-14891.java study/a27-15662.java study/b16-15662.java"),
];
/// A name, and what is put before a right Python program.
const LIMITS: [(&str, &str); 3] = [
    ("an endless loop, to its line", "i = 0\nwhile i < 1:\n    pass\n"),
    ("a sleep, to its line", "import time\ntime.sleep(600)\n"),
    ("a memory hog, to its line", "a = []\nwhile True:\n    a.append([0] * 10**6)\n"),
];
const WATCHED: [(&str, &str); 4] = [
    ("a save under `--watch`, Python", "slips/05-off-by-one.py"),
    ("a save under `--watch`, C++", "slips/15-substr.cpp"),
    ("a save under `--watch`, C++ with `<bits/stdc++.h>`", "study/a01-14891.cpp"),
    ("a save under `--watch`, Java", "slips/09-ccw-short.java"),
];

/// Seconds, and the peak memory in MiB of the largest process.
type Cost = (f64, Option<f64>);

fn main() {
    let builds = [env!("CARGO_BIN_EXE_cogwheel").into(), env::var("BASELINE").expect("a BASELINE")];
    let words: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let row = |name: &str, measure: &dyn Fn(&str) -> Cost| {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            let [own, baseline] = builds.each_ref().map(|build| match measure(build) {
                (seconds, Some(mib)) => format!("{seconds:.1} s, {mib:.0} MiB"),
                (seconds, None) => format!("{seconds:.1} s"),
            });
            println!("| {name} | {own} | {baseline} |");
        }
    };
    println!("| work | cogwheel | baseline |\n|---|--:|--:|");
    for (name, files) in SEARCHES {
        row(name, &|build| median(files.split(' ').map(|file| check(build, &copy(file), &[]))));
    }
    for (name, start) in LIMITS {
        let path = scratch("limit.py");
        fs::write(&path, start.to_owned() + include_str!("../tests/programs/right.py")).unwrap();
        row(name, &|build| check(build, &path, &["--repair=0", "--time-limit=2"]));
    }
    for (name, file) in WATCHED {
        row(name, &|build| watch(build, &copy(file)));
    }
}

fn check(build: &str, path: &Path, options: &[&str]) -> Cost {
    let (report, started) = (scratch("memory"), Instant::now());
    let mut timed = Command::new("time");
    timed
        .args(["-q", "-f", "%M", "-o"])
        .arg(&report)
        .args([build, "check"])
        .arg(path)
        .args(options);
    assert_eq!(timed.output().unwrap().status.code(), Some(1), "{timed:?}");
    let kib: f64 = fs::read_to_string(report).unwrap().trim().parse().unwrap();
    (started.elapsed().as_secs_f64(), Some(kib / 1024.0))
}

/// From a save to the report's last line, without a search, which would only come after the cause.
fn watch(build: &str, path: &Path) -> Cost {
    let mut command = Command::new(build);
    command.args(["check", "--watch", "--repair=0", "--lang=en"]).arg(path).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut wait = || assert!(lines.any(|line| line.unwrap().starts_with("Next: ")));
    wait();
    let cost = median((0..5).map(|_| {
        std::thread::sleep(Duration::from_secs(1));
        let started = Instant::now();
        fs::write(path, fs::read_to_string(path).unwrap() + "\n").unwrap();
        wait();
        (started.elapsed().as_secs_f64(), None)
    }));
    child.kill().and_then(|()| child.wait()).unwrap();
    cost
}

fn median(costs: impl Iterator<Item = Cost>) -> Cost {
    let mut costs: Vec<Cost> = costs.collect();
    costs.sort_by(|a, b| a.0.total_cmp(&b.0));
    costs[costs.len() / 2]
}

fn copy(file: &str) -> PathBuf {
    let path = scratch(&file.replace('/', "-"));
    fs::copy(Path::new("tests/corpus").join(file), &path).unwrap();
    path
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("waiting");
    fs::create_dir_all(&folder).unwrap();
    // The project's own would make Node take a program for a module.
    fs::write(folder.join("package.json"), "{}").unwrap();
    folder.join(name)
}
