use std::fs;
use std::process::{Command, Stdio};

use cogwheel::solve::Solver;

use crate::support::*;

#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    let seeded = |options: &str| {
        let args: Vec<&str> =
            ["gen", "--seed", "7"].into_iter().chain(options.split(' ')).collect();
        run(&args, "").ok().replace('\n', "/")
    };
    assert_eq!(seeded("--moves 3"), "11000011/01110111/00000001/01001101/3/2 1/4 -1/4 1/");
    assert_eq!(
        seeded("--gears 3 --moves 2 --shape locked"),
        "3/10101010/01010101/10101010/2/1 -1/3 -1/"
    );
    assert_eq!(
        seeded("--problem swea-4013 --moves 5 --shape drift"),
        "1/5/1 1 0 0 0 0 1 1/0 1 1 1 0 1 1 1/0 0 0 0 0 0 0 1/0 1 0 0 1 1 0 1/4 -1/4 -1/4 1/4 1/4 1/"
    );
}

#[test]
fn the_export_has_right_answers() {
    for problem in PROBLEMS {
        let folder = TestFolder::new();
        folder.run(&["gen", "--out", "new/cases", "--problem", problem]).ok();
        let pairs = pairs(folder.path("new/cases"));
        for (path, expected) in &pairs {
            let answers = Solver::new().strict(true).solve(fs::File::open(path).unwrap());
            assert_eq!(
                &answers.map(|answer| answer.unwrap().to_string() + "\n").collect::<String>(),
                expected
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn check_sends_the_exported_inputs_byte_for_byte_and_in_their_order() {
    for problem in PROBLEMS {
        let folder = TestFolder::new();
        folder.run(&["gen", "--out", "cases", "--problem", problem]).ok();
        let mut pairs = pairs(folder.path("cases"));
        pairs.sort();
        let exported: String =
            pairs.iter().map(|(path, _)| fs::read_to_string(path).unwrap()).collect();
        let logging = ["sh", "-c", "tee -a sent | \"$0\"", COGWHEEL];
        folder.run(&[&["check", "-j1", "--problem", problem, "--"][..], &logging].concat()).ok();
        assert!(folder.read("sent").starts_with(&exported), "{problem}");
    }
}

#[test]
fn the_export_writes_nothing_if_it_would_overwrite_a_file() {
    let folder = TestFolder::new();
    folder.run(&["gen", "--out", "first"]).ok();
    let taken = pairs(folder.path("first")).pop().unwrap().0.with_extension("out");
    let taken = format!("second/{}", taken.file_name().unwrap().display());
    let folder = folder.with(&taken, "mine");
    folder.run(&["gen", "--out", "second"]).refused("already exists");
    assert_eq!(
        (folder.read(&taken).as_str(), fs::read_dir(folder.path("second")).unwrap().count()),
        ("mine", 1)
    );
}

#[test]
fn sizes_that_the_problem_cannot_have_are_refused() {
    run(&["gen", "--seed", "1", "--problem", "boj-14891", "--gears", "5"], "")
        .refused("always has 4 gears");
    run(&["gen", "--seed", "1", "--gears", "5000001"], "").refused("5000000");
}

#[test]
fn an_endless_input_ends_quietly_when_its_reader_leaves() {
    let mut endless = Command::new(COGWHEEL);
    endless.args(["gen", "--seed", "1", "--moves", &u64::MAX.to_string()]);
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
