//! `cargo bench --bench speed [-- small]`: whole processes, side by side with the C++ programs in
//! `baselines/`. With `small`, only the judge's size is timed.
//!
//! It needs `g++`, `wc` and GNU `time`, takes a few minutes, and prints a Markdown table.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

const COGWHEEL: &str = env!("CARGO_BIN_EXE_cogwheel");
const SOLVE: &[&str] = &[COGWHEEL, "solve"];

fn main() {
    let a = compile("a_iostream", &["-O2"]);
    let b = compile("b_scan", &["-O3", "-march=native"]);
    let (a, b) = (("A", &[a.as_str()][..]), ("B", &[b.as_str()][..]));

    println!("| work | cogwheel | its memory | baseline | its memory | times as fast |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    compare("4 gears, 100 moves", &generate("--moves 100"), a);
    if std::env::args().any(|word| word == "small") {
        return;
    }

    let locked = generate("--gears 100000 --moves 100000 --shape locked");
    let random = generate("--gears 100000 --moves 100000");
    let broken = (0..).zip(locked.lines().zip(random.lines())).map(|(line, (locked, random))| {
        if (1..=100_000).contains(&line) && line % 2000 == 0 { random } else { locked }
    });
    let broken = broken.collect::<Vec<_>>().join("\n") + "\n";

    let long = generate("--moves 20000000");
    compare("4 gears, 20 million random moves", &long, a);
    compare("the same file", &long, ("`wc -l`", &["wc", "-l"]));
    compare("locked, 100,000 gears and moves", &locked, b);
    compare("the same, one gear in 2,000 random", &broken, b);
    compare("random, a million gears and moves", &generate("--gears 1000000 --moves 1000000"), b);

    let tenfold = save("tenfold", &generate("--gears 1000000 --moves 1000000 --shape locked"));
    let [large, small] = race([(SOLVE, &tenfold), (SOLVE, &save("input", &locked))]);
    let growth = large.div_duration_f64(small);
    println!("\nLocked, ten times the gears and moves: {large:.1?}, {growth:.1} times as long.");
}

fn compare(work: &str, input: &str, (name, baseline): (&str, &[&str])) {
    let input = save("input", input);
    let [(answer, our_memory), (their_answer, their_memory)] =
        [SOLVE, baseline].map(|command| answer_and_memory(command, &input));
    assert!(answer == their_answer || baseline[0] == "wc", "{work}: the answers differ");
    let [ours, theirs] = race([(SOLVE, &input), (baseline, &input)]);
    let ratio = theirs.div_duration_f64(ours);
    println!(
        "| {work} | {ours:.1?} | {our_memory:.1} MiB | {name}: {theirs:.1?} | {their_memory:.1} MiB | {ratio:.2} |"
    );
}

/// Median wall times. The runs alternate, so that the machine's moods fall on both alike.
fn race(entrants: [(&[&str], &Path); 2]) -> [Duration; 2] {
    let started = Instant::now();
    let mut times = [Vec::new(), Vec::new()];
    while times[0].len() < 5 || started.elapsed() < Duration::from_secs(3) {
        for (times, (command, input)) in times.iter_mut().zip(entrants) {
            let start = Instant::now();
            run(Command::new(command[0]).args(&command[1..]).stdin(File::open(input).unwrap()));
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

fn answer_and_memory(command: &[&str], input: &Path) -> (String, f64) {
    let report = scratch("memory");
    let mut timed = Command::new("time");
    timed.args(["-f", "%M", "-o"]).arg(&report).args(command).stdin(File::open(input).unwrap());
    let answer = run(&mut timed);
    (answer, fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() / 1024.0)
}

fn compile(name: &str, flags: &[&str]) -> String {
    let source = format!("{}/benches/baselines/{name}.cpp", env!("CARGO_MANIFEST_DIR"));
    run(Command::new("g++").args(flags).arg(source).arg("-o").arg(scratch(name)));
    scratch(name).display().to_string()
}

fn generate(options: &str) -> String {
    run(Command::new(COGWHEEL).args(["gen", "--seed", "1"]).args(options.split(' ')))
}

fn save(name: &str, text: &str) -> PathBuf {
    fs::write(scratch(name), text).unwrap();
    scratch(name)
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("speed-{name}"))
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
