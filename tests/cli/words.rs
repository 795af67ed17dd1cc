//! The right words for programs that are easy to say something false of.

use serde_json::json;

use crate::support::*;

fn python(edits: &[(&str, &str)]) -> String {
    edited("tests/programs/right.py", edits)
}

const SCORE: &str = "print(sum(gears[i][0] * 2**i for i in range(4)))";

#[test]
#[ignore = "needs g++"]
fn only_a_line_that_was_seen_to_print_is_blamed_and_every_such_line_is() {
    let edits = [
        ("    int moves;", "    int moves; std::ios::sync_with_stdio(false); std::cout.tie(0);"),
        ("plan[start] = way;", "plan[start] = way; printf(\"%d\", way);"),
        ("int score = 0;", "int score = 0; std::cout << 5;"),
    ];
    let solution = judge("a.cpp", edited("tests/programs/right.cpp", &edits), &[]);
    assert_eq!(
        (&solution["logic"], cause_lines(&solution)),
        (&json!("AC"), json!([["debug-output", [16, 21]]]))
    );
}

#[test]
#[ignore = "needs Python"]
fn the_only_print_is_to_be_moved_and_not_removed() {
    let sum = "score = 0\nfor i in range(4):\n    score += gears[i][0] * 2**i\n";
    for (print, id, line) in [
        ("    print(score)", "answer-in-loop", 34),
        ("if score:\n    print(score)", "answer-skipped", 35),
    ] {
        let source = python(&[(SCORE, &format!("{sum}{print}"))]);
        let solution = judge("a.py", &source, &["--repair=600"]);
        assert_eq!(cause(&solution, id).unwrap()["lines"], json!([line]), "{solution:#}");
        assert!(hint_ids(&solution).is_empty() && solution["repair"].is_object(), "{solution:#}");
    }
}

#[test]
#[ignore = "needs Python"]
fn no_output_is_shown_that_the_program_did_not_give() {
    let only_a_list = report("a.py", python(&[(SCORE, "print(gears[0])")]), &[]);
    assert!(only_a_list.contains("prints `[0, 0, 0, 0, 0, 0, 0, 0]`"), "{only_a_list}");
    let commented_out = report("a.py", python(&[("print(", "# print(")]), &[]);
    assert!(commented_out.contains("prints nothing"), "{commented_out}");
    for report in [only_a_list, commented_out] {
        assert!(report.contains("It prints no score."), "{report}");
    }
    let unlabelled =
        report("4013.py", style("pointers-4013.py", &[("#{tc} ", ""), ("2 ** i", "2 * i")]), &[]);
    assert!(
        unlabelled.contains("Expected `#1 ") && !unlabelled.contains("prints `#"),
        "{unlabelled}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_spread_that_stops_short_on_a_long_train_is_a_fault_of_one_move() {
    let source = style("queue-15662.py", &[("cur < t - 1", "cur < t - 1 and cur < n + 2")]);
    let solution = judge("15662.py", source, &[]);
    assert_eq!(solution["stage"], "spreading", "{solution:#}");
}

#[test]
#[ignore = "needs Python"]
fn what_a_copy_shows_is_said_to_be_a_copys_and_quotes_the_learners_lines() {
    let opened = (
        "gears = [[int(tooth) for tooth in input()] for _ in range(4)]",
        "input = open('in.txt').readline; gears = [[int(tooth) for tooth in input()] for _ in range(4)]",
    );
    let report = report("a.py", python(&[opened]), &["--verbose"]);
    assert!(
        report.contains("With line 16 set aside, a copy crashes") && !report.contains("cogwheel-"),
        "{report}"
    );
    assert!(report.contains("FileNotFoundError") && report.contains("ValueError"), "{report}");
    assert!(
        report.ends_with("Next: a.py:16: Read standard input instead of the file.\n"),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_crash_on_another_input_than_the_one_shown_is_told_as_such() {
    let source = python(&[("2**i", "3**i"), ("else 4, side", "else 5, side")]);
    let solution = judge("a.py", &source, &[]);
    let crash = cause(&solution, "crash").unwrap();
    let input =
        crash["input"].as_str().unwrap_or(solution["counterexample"]["input"].as_str().unwrap());
    assert!(crash["lines"][0] == 13 && input.lines().count() == 6, "{solution:#}");
    assert_eq!(
        crash["message"].as_str().unwrap().contains("nother input"),
        crash["input"].is_string()
    );
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node"]
fn another_file_and_a_sample_inside_are_told_as_what_they_are() {
    let java = "public class Main { public static void main(String[] a) { new Gear(); } }";
    for (name, source) in [
        ("a.py", "import Gear"),
        ("a.js", "require('./Gear')"),
        ("a.cpp", "#include \"Gear\""),
        ("Main.java", java),
    ] {
        let folder = TestFolder::new().with(name, source).with("Gear.java", "class Gear {}");
        let report = folder.run(&["check", name]).out;
        assert!(
            report.contains("Gear` is not found") && report.ends_with("in this file.\n"),
            "{report}"
        );
    }
    let sample = format!("input = iter({CLEAN:?}.splitlines()).__next__\ngears = ");
    let solution = judge("a.py", python(&[("gears = ", &sample)]), &[]);
    assert_eq!(
        (&solution["logic"], cause_lines(&solution)),
        (&json!("AC"), json!([["input-ignored", [16]]]))
    );
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn an_error_keeps_its_own_words_and_line() {
    let chained = "try:\n    [][0]\nexcept IndexError:\n    int('x')\n";
    let thrown = style("dfs.cpp", &[("= g[n][7] +", "= g[n].at(8) +")]);
    let unimported = edited("tests/programs/Main.java", &[("import", "// import")]);
    let table = [
        ("a.py", chained, "a.py:4: It crashes: ValueError"),
        ("a.cpp", &thrown, "a.cpp:7: It crashes: std::out_of_range"),
        (
            "Main.java",
            &unimported,
            "Main.java:15: It does not compile: cannot find symbol: class Scanner",
        ),
    ];
    for (name, source, words) in table {
        let solution = judge(name, source, &[]);
        assert!(
            solution["causes"][0]["message"].as_str().unwrap().starts_with(words),
            "{solution:#}"
        );
        assert!(hint_ids(&solution).is_empty(), "{solution:#}");
    }
    let korean_class = edited("tests/programs/Main.java", &[("class Main", "class 톱니")]);
    let report = report("a.java", encoding_rs::EUC_KR.encode(&korean_class).0, &[]);
    assert!(report.ends_with("Next: a.java:4: Save the file as UTF-8.\n"), "{report}");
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
