//! The right words for programs that are easy to say something false of.

use serde_json::json;

use crate::support::*;
use crate::table::{assert_rows, row};

fn python(edits: &[(&str, &str)]) -> String {
    edited("tests/programs/right.py", edits)
}

const SCORE: &str = "print(sum(gears[i][0] * 2**i for i in range(4)))";

#[test]
#[ignore = "needs g++ and Python"]
fn what_is_said_of_prints_is_what_they_printed() {
    let cpp = [
        ("    int moves;", "    int moves; std::ios::sync_with_stdio(false); std::cout.tie(0);"),
        ("plan[start] = way;", "plan[start] = way; printf(\"%d\", way);"),
        ("int score = 0;", "int score = 0; std::cout << 5;"),
    ];
    let sum = "score = 0\nfor i in range(4):\n    score += gears[i][0] * 2**i\n";
    let misplaced = |print: &str| {
        let row = row(print, "a.py", python(&[(SCORE, &format!("{sum}{print}"))]));
        row.options(&["--repair=600"]).no_cause("debug-output").cause("repair", None)
    };
    let unlabelled = style("pointers-4013.py", &[("#{tc} ", ""), ("2 ** i", "2 * i")]);
    let opened = ("gears = [[int", "input = open('in.txt').readline; gears = [[int");
    assert_rows([
        row("only lines that printed", "a.cpp", program("right.cpp", &cpp))
            .has("/logic", "AC")
            .has("/causes/0/lines", json!([16, 21])),
        misplaced("    print(score)").cause("answer-in-loop", 34),
        misplaced("if score:\n    print(score)").cause("answer-skipped", 35),
        row("only a list", "a.py", python(&[(SCORE, "print(gears[0])")]))
            .options(&["--verbose"])
            .says("prints `[0, 0, 0, 0, 0, 0, 0, 0]`")
            .says("Nothing that it prints is a score."),
        row("commented out", "a.py", python(&[("print(", "# print(")]))
            .never_says("breaks it")
            .says("Nothing prints the score yet."),
        row("no label is made up", "4013.py", unlabelled)
            .says("Expected `#1 ")
            .never_says("prints `#"),
        row("a copy's run", "a.py", python(&[opened]))
            .options(&["--verbose"])
            .says("With line 16 set aside, a copy crashes")
            .says("FileNotFoundError")
            .says("ValueError")
            .says("Next: a.py:16: Read standard input instead of the file.")
            .never_says("cogwheel-"),
    ]);
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node"]
fn an_error_keeps_its_own_words_and_line() {
    let java = "public class Main { public static void main(String[] a) { new Gear(); } }";
    let elsewhere = [
        ("a.py", "import Gear"),
        ("a.js", "require('./Gear')"),
        ("a.cpp", "#include \"Gear\""),
        ("Main.java", java),
    ];
    let elsewhere = elsewhere.map(|(name, source)| {
        row("another file", name, source)
            .beside("Gear.java", "class Gear {}")
            .says("Gear` is not found")
    });
    let sample = format!("input = iter({CLEAN:?}.splitlines()).__next__\ngears = ");
    let chained = "try:\n    [][0]\nexcept IndexError:\n    int('x')\n";
    assert_rows(
        elsewhere.into_iter().chain([
            row("a sample inside", "a.py", python(&[("gears = ", &sample)]))
                .has("/logic", "AC")
                .cause("input-ignored", 16),
            row("chained", "a.py", chained).says("a.py:4: It crashes: ValueError"),
            row("thrown", "a.cpp", style("dfs.cpp", &[("= g[n][7] +", "= g[n].at(8) +")]))
                .says("a.cpp:7: It crashes: std::out_of_range"),
            row("not imported", "Main.java", program("Main.java", &[("import", "// import")]))
                .says("Main.java:15: It does not compile: cannot find symbol: class Scanner"),
            row(
                "on another input",
                "a.py",
                python(&[("2**i", "3**i"), ("else 4, side", "else 5, side")]),
            )
            .cause("crash", 13),
        ]),
    );
}

#[test]
#[ignore = "needs Python"]
fn a_repair_counts_only_the_tests_that_it_passed_and_is_the_next_step() {
    let source = python(&[("print(sum", "print('score', sum"), ("else 4, side", "else 5, side")]);
    let folder = TestFolder::new().with("a.py", source).with("t/1.in", CLEAN).with("t/1.out", "12");
    let [with_test, without] = [&["--tests", "t"][..], &[]]
        .map(|options| folder.run(&[&["check", "--repair=600", "a.py"], options].concat()).out);
    let count =
        |report: &str| report.split(", all ").nth(1).unwrap().split(' ').next().unwrap().to_owned();
    assert_eq!(count(&with_test), count(&without));
    assert!(
        without.contains("a.py:13: It crashes")
            && without.ends_with("Next: a.py:24: Make the change shown.\n"),
        "{without}"
    );
}
