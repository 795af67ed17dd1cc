//! `cargo bench --bench checking [-- stages | repairs | batching | accepting]`: how right and how
//! quick `check` is, on real programs. It needs every language's toolchain, `patch` and GNU `time`,
//! and for `accepting`, `oj`. It takes about half an hour, and prints Markdown.

#[path = "../common/mod.rs"]
mod common;
mod programs;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use common::{check, cogwheel, patch};
use programs::{Program, STYLES};
use serde_json::Value;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [
        ("stages", stages),
        ("repairs", repairs),
        ("batching", batching),
        ("accepting", accepting),
    ];
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            measure();
        }
    }
}

/// One-token changes to right programs, whose stage is that of the line that was changed.
fn stages() {
    let (mut right, mut other, mut none, mut runs) = (0, 0, 0, Vec::new());
    for style in &STYLES {
        for (program, found) in failing(style.mutants(1), style.share) {
            match found["stage"].as_str() {
                Some(stage) if program.stages.contains(&stage.to_owned()) => right += 1,
                stage => {
                    *(if stage.is_some() { &mut other } else { &mut none }) += 1;
                    eprintln!(
                        "{} {stage:?} for {:?}: {}",
                        found["verdict"], program.stages, program.name
                    );
                }
            }
            runs.extend(
                found["mistakes"]
                    .as_array()
                    .unwrap()
                    .is_empty()
                    .then(|| found["runs"].as_u64().unwrap()),
            );
        }
    }
    println!(
        "Of {} changes, {right} get the line's stage, {other} another, and {none} none.",
        right + other + none
    );
    println!("Those with no named mistake take a median of {} runs.", median(runs));
}

#[derive(Clone, Copy)]
struct Searched {
    time: Duration,
    is_repaired: bool,
}

fn repairs() {
    let mut programs: Vec<(String, Program)> = programs::slips().into_iter().collect();
    for style in &STYLES {
        let seeded = failing(style.mutants(2), 2);
        programs
            .extend(seeded.into_iter().map(|(program, _)| ("seeded, one slip".into(), program)));
    }
    let (mut sets, mut languages) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for (set, program) in programs {
        let path = program.save();
        let (found, time) = timed(|| check(&path, &["--problem", program.problem]));
        let diff = found["repair"]["diff"].as_str();
        if let Some(diff) = diff {
            confirm(&path, program.problem, diff);
        }
        let search = Searched { time, is_repaired: diff.is_some() };
        eprintln!("{} {time:.1?} {} {}", search.is_repaired, found["stage"], program.name);
        sets.entry(set).or_default().push(search);
        languages.entry(path.extension().unwrap().display().to_string()).or_default().push(search);
    }
    let all: Vec<_> = sets.values().flatten().copied().collect();
    println!("| programs | repaired | median time, failures included |\n| --- | ---: | ---: |");
    for (name, searches) in sets.into_iter().chain(languages).chain([("all".into(), all)]) {
        let repaired = searches.iter().filter(|search| search.is_repaired).count();
        let time = median(searches.iter().map(|search| search.time).collect());
        println!("| {name} | {repaired} of {} | {time:.1?} |", searches.len());
    }
}

/// The diff must apply, and the result pass real runs on inputs that the search has never seen.
fn confirm(path: &Path, problem: &str, diff: &str) {
    assert!(patch(path, diff), "a diff that does not apply:\n{diff}");
    let found =
        check(path, &["--problem", problem, "--repair", "0", "--extra", "20", "--seed", "1225"]);
    assert_eq!(found["verdict"], "AC", "a false repair:\n{diff}");
}

/// A program with no repair makes the search screen one candidate after another. A compiler that
/// logs each batch shows how many that were.
fn batching() {
    let style = STYLES.iter().find(|style| style.file == "deques.cpp").unwrap();
    let path = Program {
        text: style.text().replace("<< ans <<", "<< ans * 31 % 17 + k * k <<"),
        ..style.right()
    }
    .save();
    let folder = path.parent().unwrap();
    let (_, alone) = timed(|| {
        Command::new("g++")
            .args(["-O2", "-std=gnu++17", "-o"])
            .arg(folder.join("alone"))
            .arg(&path)
            .status()
    });

    let (log, compiler) = (folder.join("log"), folder.join("compiler.sh"));
    let script = format!(
        "g++ \"$@\" && {{ grep -c '^namespace v' versions.h >> '{}'; true; }}",
        log.display()
    );
    fs::write(&compiler, script).unwrap();
    fs::write(&log, "").unwrap();
    let search = |seconds| {
        let mut command = Command::new(cogwheel());
        command
            .args(["check", "-j1", "--repair", seconds])
            .arg(&path)
            .env("CXX", format!("sh {}", compiler.display()));
        timed(|| command.output().unwrap()).1
    };
    let time = search("30").saturating_sub(search("0"));
    let candidates: u32 =
        fs::read_to_string(log).unwrap().lines().map(|count| count.parse::<u32>().unwrap()).sum();
    let each = time / candidates;
    println!(
        "On one core, {candidates} candidates were built and run at {each:.1?} each; one alone compiles in {alone:.1?}."
    );
    println!("That is {:.0} times as fast.", alone.div_duration_f64(each));

    // `time` gives the peak of any one process, so this uses a language whose tools are small.
    let path = Program {
        text: STYLES[0].text().replace("print(ans)", "print(ans * 31 % 17 + k * k)"),
        ..STYLES[0].right()
    }
    .save();
    let output =
        Command::new("time").args(["-f", "%M", &cogwheel(), "check"]).arg(path).output().unwrap();
    let kib: u64 =
        String::from_utf8(output.stderr).unwrap().lines().last().unwrap().parse().unwrap();
    println!("A whole search on a Python program peaks at {} MiB.", kib / 1024);
}

/// A right program, beside online-judge-tools on the exported suite, compiling included.
fn accepting() {
    let table = [
        ("arrays.c", "gcc -O2 -std=gnu99 -w arrays.c -o a &&", "./a"),
        ("dfs.cpp", "g++ -O2 -std=gnu++17 dfs.cpp -o a &&", "./a"),
        ("deques.cpp", "g++ -O2 -std=gnu++17 deques.cpp -o a &&", "./a"),
        ("scans/Main.java", "javac Main.java &&", "java Main"),
        ("recursion.py", "", "python3 recursion.py"),
        ("lines.js", "", "node lines.js"),
    ];
    println!(
        "| program | cogwheel | `oj test -j 2` | times as fast |\n| --- | ---: | ---: | ---: |"
    );
    for (file, compile, run) in table {
        let path = STYLES.iter().find(|style| style.file == file).unwrap().right().save();
        let shell = |script: &str| {
            let mut shell = Command::new("sh");
            shell.args(["-c", script, &cogwheel()]).arg(&path).current_dir(path.parent().unwrap());
            // It slows Node, and `check` drops it, so it would be no fair advantage.
            shell.env_remove("NODE_EXTRA_CA_CERTS");
            let (output, time) = timed(|| shell.output().unwrap());
            assert!(output.status.success(), "{script}: {output:?}");
            time
        };
        shell("\"$0\" gen --out cases");
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            ours.push(shell("\"$0\" check -j 2 \"$1\""));
            theirs.push(shell(&format!("{compile} oj test -j 2 -N -d cases -c '{run}'")));
        }
        let (ours, theirs) = (median(ours), median(theirs));
        println!("| {file} | {ours:.1?} | {theirs:.1?} | {:.1} |", theirs.div_duration_f64(ours));
    }
}

/// The first `count` that compile and then fail.
fn failing(programs: Vec<Program>, count: usize) -> Vec<(Program, Value)> {
    let judge = |program: Program| {
        let found = check(
            &program.save(),
            &["--problem", program.problem, "--time-limit", "1", "--repair", "0"],
        );
        (found["verdict"] != "AC" && found["verdict"] != "CE").then_some((program, found))
    };
    programs.into_iter().filter_map(judge).take(count).collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn median<T: Ord + Copy + Default>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}
