//! Checking that needs no toolchain but Rust's.

use serde_json::json;

use crate::support::*;

fn reversed() -> String {
    edited("examples/boj_14891.rs", &[(r#"pair[1] == "1""#, r#"pair[1] == "-1""#)])
}

#[test]
fn the_solutions_that_ship_are_accepted() {
    let ran = run(
        &[
            "check",
            "examples/boj_14891.rs",
            "examples/boj_15662.rs",
            "examples/swea_4013.rs",
            "--extra",
            "30",
            "--json",
        ],
        "",
    );
    let verdicts: Vec<_> = ran
        .solutions()
        .iter()
        .map(|solution| json!([solution["problem"], solution["verdict"]]))
        .collect();
    assert_eq!((ran.code, verdicts), (0, PROBLEMS.map(|problem| json!([problem, "AC"])).to_vec()));
}

#[test]
fn a_wrong_program_gets_the_same_finding_with_any_number_of_jobs() {
    let [one, many] = ["1", "7"].map(|jobs| judge("mine.rs", reversed(), &["-j", jobs]));
    assert_eq!(one, many);
    assert_eq!(
        json!([one["verdict"], one["error"], cause_ids(&one)]),
        json!(["WA", null, ["direction-reversed"]])
    );
    let found = &one["counterexample"];
    let input = found["input"].as_str().unwrap();
    assert_eq!(found["expected"], run(&["solve", "--strict"], input).ok());
    assert!(
        found["minimal"] == true
            && found["actual"] != found["expected"]
            && input.lines().count() == 6
    );
}

#[test]
fn a_folder_gives_one_table_and_a_missing_compiler_stops_only_its_own_row() {
    let folder = TestFolder::new()
        .with("15662/철수_14891.RS", reversed())
        .with("15662/broken.rs", "fn main() { nonsense }")
        .with("15662/a.c", "")
        .with("15662/notes.md", "")
        .with("15662/.git/hook.py", "");
    let mut check = folder.command(&["check", "15662", "--verbose", "--report", "report.html"]);
    let ran = finish(check.env("CC", "no-such-cc"));
    let cells = |row: &str| row.split_whitespace().skip(1).collect::<Vec<_>>().join(" ");
    let table: Vec<String> = ran.out.lines().skip(1).take(4).map(cells).collect();
    assert!(table[0].starts_with("boj-15662 - not judged C needs no-such-cc"), "{ran:?}");
    assert_eq!(
        table[1..],
        [
            "boj-15662 CE compile error broken.rs:1: Mend this error first.",
            "boj-14891 WA wrong answer Mend this mistake: the directions are swapped.",
            ""
        ]
    );
    for words in ["C needs no-such-cc", "cannot find value", "The two directions are swapped"] {
        assert!(
            ran.out.contains(words) && folder.read("report.html").contains(words),
            "{words} in {ran:?}"
        );
    }
    assert_eq!((ran.code, std::fs::read_dir(folder.path("15662")).unwrap().count()), (2, 5));
}

#[test]
fn state_carried_between_cases_shrinks_to_two_cases() {
    let edits = [
        ("for case in", "let mut sum = 0;\nfor case in"),
        ("solve(&mut next));", "{ sum += solve(&mut next); sum });"),
    ];
    let solution = judge("4013.rs", edited("examples/swea_4013.rs", &edits), &[]);
    assert!(solution["counterexample"]["input"].as_str().unwrap().starts_with("2\n1\n"));
    assert_eq!(
        json!([solution["counterexample"]["minimal"], cause_ids(&solution)]),
        json!([true, ["wrong-stage"]])
    );
}

#[test]
fn slips_in_input_and_output_get_their_causes() {
    let table = [
        ("swea_4013", ("println!", "print!"), "missing-newline"),
        ("boj_14891", ("println!(\"{}\"", "println!(\"{gears:?} answer={}\""), "debug-output"),
        ("boj_14891", ("io::stdin()", "std::fs::File::open(\"input.txt\").unwrap()"), "reads-file"),
    ];
    for (name, edit, id) in table {
        let solution =
            judge(&format!("{name}.rs"), edited(&format!("examples/{name}.rs"), &[edit]), &[]);
        assert_eq!(cause_ids(&solution), [id]);
        assert!(id != "reads-file" || solution["causes"][0]["lines"][0] == 9);
    }
}

#[test]
fn the_users_own_tests_and_extra_inputs_are_run_and_counted() {
    let input = run(&["gen", "--seed", "3", "--moves", "17"], "").ok();
    let right = edited("examples/boj_14891.rs", &[]);
    let trap = format!(
        "if text.contains({:?}) {{ return; }}\n",
        input.lines().take(2).collect::<Vec<_>>().join("\n")
    );
    let picky = right.replacen("    let words", &(trap + "    let words"), 1);
    let folder =
        TestFolder::new().with("a.rs", picky).with("t/1.out", run(&[], input.as_str()).ok());
    let folder = folder.with("t/1.in", input.replace('\n', "\r\n"));
    let count = |options: &[&str]| -> usize {
        let report = folder.run(&[&["check", "a.rs"], options].concat()).ok();
        report.split("to all ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    assert_eq!(count(&["--extra", "300"]), count(&[]) + 300);
    assert_eq!(folder.run(&["check", "a.rs", "--tests", "t"]).code, 1);
    folder.with("t/2.in", CLEAN).run(&["check", "a.rs", "--tests", "t"]).refused("2.out");
}

#[test]
fn a_test_whose_answer_is_wrong_is_run_but_remarked_on() {
    let ran = TestFolder::new()
        .with("t/1.in", CLEAN)
        .with("t/1.out", "12")
        .run(&["check", "--tests", "t", "--", COGWHEEL]);
    assert!(
        ran.code == 1 && ran.err.contains("does not give the answer") && ran.out.contains("1.in"),
        "{ran:?}"
    );
}

#[test]
fn what_cannot_be_checked_is_an_error_and_no_verdict() {
    let folder = TestFolder::new().with("a.kt", "").with("empty/notes.md", "");
    for (args, words) in [
        (&["a.kt"][..], "-- COMMAND"),
        (&["gone.py"], "cannot read"),
        (&["--", "./gone"], "cannot run"),
    ] {
        let ran = folder.run(&[&["check", "--json"], args].concat());
        let solution = ran.solutions().remove(0);
        assert!(
            ran.code == 2
                && solution["verdict"].is_null()
                && solution["error"].as_str().unwrap().contains(words)
        );
    }
    folder.run(&["check", "empty"]).refused("there is no C, C++");
    folder.run(&["check", "--report", "a.kt", "b.py"]).refused("must end in .html");
    folder.run(&["check", "a.kt", "--time-limit", "nan"]).refused("seconds");
}

#[test]
fn tests_given_as_a_file_are_told_of_the_folder() {
    let folder = TestFolder::new().with("a.py", "").with("1.in", CLEAN);
    folder.run(&["check", "a.py", "--tests", "1.in"]).refused("wants a folder");
}
