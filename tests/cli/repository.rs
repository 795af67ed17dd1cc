//! A study group's repository: only this puzzle is run, and each file as its own problem.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

fn rows(list: &Value, keys: &[&str]) -> Vec<String> {
    let row = |item: &Value| {
        keys.iter().map(|&key| item[key].as_str().unwrap_or("-")).collect::<Vec<_>>().join(" ")
    };
    list.as_array().unwrap().iter().map(|item| row(item).replace('\\', "/")).collect()
}

#[test]
#[ignore = "needs gcc, a JDK and Python"]
fn each_solution_is_judged_as_its_own_problem_and_nothing_else_runs() {
    let folder = TestFolder::new();
    let other = "gear = input() * 2 * 6\n";
    // As macOS saves it: 톱니바퀴, a letter at a time.
    let decomposed =
        "mac/\u{1110}\u{1169}\u{11b8}\u{1102}\u{1175}\u{1107}\u{1161}\u{110f}\u{1171}.py";
    let folder = folder
        .with("백준/Gold/14891. 톱니바퀴/톱니바퀴.py", style("recursion.py", &[]))
        .with("week3/BOJ_14891_kim.java", style("scans/Main.java", &[]))
        .with("swea/4013/Solution.java", style("lists-4013/Solution.java", &[]))
        .with("14891/20240135.c", style("arrays.c", &[]))
        .with("SWEA/특이한자석.py", style("pointers-4013.py", &[]))
        .with(decomposed, style("queue-15662.py", &[]))
        .with("week3/lee.py", style("branches.py", &[]))
        .with("week3/Other.kt", "fun main() {}")
        .with("백준/Platinum/4013. ATM/ATM.py", other)
        .with("kim/1260.py", other)
        .with("env/pyvenv.cfg", "")
        .with("env/lib/wheel_14891.py", other)
        .with(".git/HEAD", "")
        .with(".gitignore", "build/\n")
        .with("build/14891.py", other)
        .with("update_readme.py", "print()")
        .with("data.js", [b"\0 gear input".as_slice(), &vec![7; 1 << 20]].concat());
    let ran = folder.run(&["check", "--json", "."]);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        rows(&report["solutions"], &["name", "problem", "verdict"]),
        [
            "./14891/20240135.c boj-14891 AC",
            "./SWEA/특이한자석.py swea-4013 AC",
            &format!("./{decomposed} boj-15662 AC"),
            "./swea/4013/Solution.java swea-4013 AC",
            "./week3/BOJ_14891_kim.java boj-14891 AC",
            "./week3/lee.py boj-14891 AC",
            "./백준/Gold/14891. 톱니바퀴/톱니바퀴.py boj-14891 AC",
        ]
    );
    assert_eq!(
        rows(&report["skipped"], &["name", "reason"]),
        [
            "./build/14891.py ignored-by-git",
            "./data.js not-this-puzzle",
            "./env/lib/wheel_14891.py virtual-environment",
            "./kim/1260.py other-number",
            "./update_readme.py not-this-puzzle",
            "./백준/Platinum/4013. ATM/ATM.py other-number",
        ]
    );
    assert_eq!([ran.code, folder.run(&["check", "--all", "--repair=0", "kim"]).code], [0, 1]);
}

#[test]
fn a_solution_in_another_language_has_an_unjudged_row_everywhere() {
    let kotlin = "fun main() { val gears = List(4) { readln() } }\n";
    let folder = TestFolder::new()
        .with("14891.rs", fs::read("examples/boj_14891.rs").unwrap())
        .with("14891.go", "")
        .with("1260.kt", kotlin)
        .with("kim.kt", kotlin)
        .with("lee.md", format!("```\n{kotlin}```\n"))
        .with("wheel.ts", "export const wheel = 1");
    let ran = folder.run(&["check", "--json", ".", "--report=out.md"]);
    let expected = ["./14891.go -", "./14891.rs AC", "./kim.kt -", "./lee.md -"];
    assert_eq!(rows(&ran.solutions().into(), &["name", "verdict"]), expected);
    let table = folder.run(&["check", ".", "--report=out.html"]);
    assert_eq!([ran.code, table.code], [2, 2]);
    for report in [table.out, folder.read("out.md"), folder.read("out.html")] {
        assert!(report.contains("1 of 4 accepted") && report.contains("not judged"), "{report}");
    }
}

#[test]
fn if_nothing_is_left_it_says_why() {
    let folder = TestFolder::new().with("1260.py", "").with("notes.js", "");
    for words in ["nothing was run", "2 sources were skipped", "--all"] {
        folder.run(&["check", "."]).refused(words);
    }
}

#[test]
fn a_guess_gives_way_to_what_the_program_answers_and_a_stated_problem_does_not() {
    let source = fs::read("examples/boj_15662.rs").unwrap();
    let unnamed = String::from_utf8(source).unwrap().replace("15662", "");
    let folder = TestFolder::new().with("톱니바퀴.rs", &unnamed).with("15662/a.rs", &unnamed);
    let guessed = folder.run(&["check", "톱니바퀴.rs"]).ok();
    assert!(
        guessed.contains("(boj-15662): AC") && guessed.contains("because it answers"),
        "{guessed}"
    );
    let inside = finish(folder.command(&["check", "a.rs"]).current_dir(folder.path("15662"))).ok();
    assert!(inside.contains("(boj-15662): AC") && !inside.contains("--problem"), "{inside}");

    let stated =
        folder.run(&["check", "--json", "--problem", "14891", "톱니바퀴.rs"]).solutions().remove(0);
    assert_eq!(
        json!([stated["problem"], stated["verdict"], cause_ids(&stated)]),
        json!(["boj-14891", "RE", ["other-problem"]])
    );
}
