//! `cargo bench --bench checking [-- stages | repairs | accepting [FILE]]`: how right and how
//! quick `check` is, on real programs, or on the one named. It needs every language's toolchain and
//! `patch`, and for `accepting`, `oj`. It takes about half an hour, and prints Markdown.

#[path = "../common/mod.rs"]
mod common;
mod programs;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use common::{check, cogwheel, patch};
use programs::{Program, STYLES, Style};
use serde_json::Value;

type Part = fn(&[&Style]);

fn main() {
    let mut words = std::env::args().skip(1).filter(|word| !word.starts_with('-'));
    let (part, file) = (words.next(), words.next().unwrap_or_default());
    let styles: Vec<&Style> = STYLES.iter().filter(|style| style.file.contains(&file)).collect();
    let parts: [(&str, Part); 3] =
        [("stages", stages), ("repairs", repairs), ("accepting", accepting)];
    for (name, measure) in parts {
        if part.as_ref().is_none_or(|part| part == name) {
            println!("\n## {name}\n");
            measure(&styles);
        }
    }
}

/// One-token changes to right programs, whose stage is that of the line that was changed.
fn stages(styles: &[&Style]) {
    let (mut right, mut other, mut none) = (0, 0, 0);
    for style in styles {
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
        }
    }
    println!(
        "Of {} changes, {right} get the line's stage, {other} another, and {none} none.",
        right + other + none
    );
}

#[derive(Clone, Copy)]
struct Searched {
    time: Duration,
    is_repaired: bool,
}

fn repairs(styles: &[&Style]) {
    let mut programs: Vec<(String, Program)> = programs::slips().into_iter().collect();
    for style in styles {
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

/// A right program, beside online-judge-tools on the exported suite, compiling included.
fn accepting(styles: &[&Style]) {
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
        let Some(style) = styles.iter().find(|style| style.file == file) else { continue };
        let path = style.right().save();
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
