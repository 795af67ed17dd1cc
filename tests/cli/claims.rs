//! Each claim about a program's output, held against a plain run of it.

use std::process::Command;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::*;

/// Edits of `right.py`, each with its stage and the mistake that it is, if it is a common one.
const FAULTS: [(&str, &str, &str, &str); 8] = [
    ("2**i", "2 ** (3 - i)", "scoring", "weights-reversed"),
    ("2**i", "(i + 1)", "scoring", "weights-linear"),
    ("2**i", "3**i", "scoring", ""),
    ("range(7, 0, -1)", "range(1, 8)", "turning", "smeared-shift"),
    ("pop(0)", "pop(1)", "turning", ""),
    ("current = -current", "current = way", "spreading", "same-direction"),
    ("[2] != gears", "[2] == gears", "spreading", "equal-poles-turn"),
    ("else 4, side", "else 3, side", "spreading", ""),
];

/// Where a print goes, and what it is. The last is never reached.
const PRINTS: [(&str, &str); 5] = [
    ("    plan = [0]", "    print(number)\n"),
    ("        rotate(gears[i]", "        print(gears[i], 'before')\n"),
    ("print(sum", "print(7)\n"),
    ("# end", "print(len(gears))\n"),
    ("# end", "if not gears: print(gears)\n"),
];

fn plain_run(source: &str, input: &str) -> String {
    let folder = TestFolder::new().with("a.py", source).with("in", input);
    let mut python = Command::new("python3");
    python.arg(folder.path("a.py")).stdin(std::fs::File::open(folder.path("in")).unwrap());
    String::from_utf8(python.output().unwrap().stdout).unwrap()
}

fn assert_claims_hold(seed: u64) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut pick = |from: usize| dice.next_u32() as usize % from;
    let faults = [FAULTS[pick(5)], FAULTS[5 + pick(3)]];
    let quiet =
        edited("tests/programs/right.py", &faults.map(|(old, new, ..)| (old, new))) + "# end\n";
    let mut source = quiet.clone();
    for (place, print) in PRINTS {
        if !seed.is_multiple_of(3) && pick(2) == 1 {
            source = source.replacen(place, &format!("{print}{place}"), 1);
        }
    }
    let is_debug = |line: &str| line.trim().starts_with("print(") && !line.contains("sum");
    let debug_lines: Vec<usize> = (1..)
        .zip(source.lines())
        .filter(|(_, line)| is_debug(line))
        .map(|(number, _)| number)
        .collect();

    let solution = judge("a.py", &source, &[]);
    let input = solution["counterexample"]["input"].as_str().unwrap();
    assert_eq!(solution["counterexample"]["actual"], plain_run(&source, input), "{source}");
    let answer = plain_run(&quiet, input);
    assert_ne!(solution["counterexample"]["expected"], answer, "{source}");
    let report = report("a.py", &source, &[]);
    assert!(report.contains(&format!("prints {}.", answer.trim())), "{report}\n{source}");
    assert_eq!(report.contains("a copy"), !debug_lines.is_empty(), "{report}");
    assert!(
        report.lines().count() <= 24 && report.lines().last().unwrap().starts_with("Next: "),
        "{report}"
    );

    let blamed = cause(&solution, "debug-output").map_or(json!([]), |cause| cause["lines"].clone());
    assert_eq!(blamed, json!(debug_lines), "{source}");
    let is_planted =
        |value: &Value| faults.iter().any(|(.., stage, name)| value == stage || value == name);
    assert!(is_planted(&solution["stage"]), "{solution:#}\n{source}");
    let manual = std::fs::read_to_string("docs/mistakes.md").unwrap();
    for id in cause_ids(&solution).into_iter().filter(|id| manual.contains(&format!("### {id}\n")))
    {
        assert!(is_planted(&id.into()), "{solution:#}\n{source}");
    }
    let (.., stage, name) = faults[0];
    if stage == "scoring" && !name.is_empty() {
        assert!(cause(&solution, name).is_some(), "{solution:#}\n{source}");
    }
}

#[test]
#[ignore = "needs Python"]
fn two_faults_with_and_without_prints_draw_only_claims_that_a_plain_run_bears_out() {
    side_by_side(0..9, assert_claims_hold);
}
