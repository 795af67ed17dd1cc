use std::fs;

use crate::support::*;

fn assert_all_methods_answer(folder: &str, options: &[&str]) {
    for (path, answer) in pairs(folder) {
        for method in METHODS {
            let ran = run(
                &[&["solve", path.to_str().unwrap(), "--method", method], options].concat(),
                "",
            );
            assert_eq!(
                (ran.code, ran.out.trim(), ran.err.as_str()),
                (0, answer.trim(), ""),
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn every_accepted_form_gives_its_answer() {
    assert_all_methods_answer("tests/inputs/accept", &[]);
}

#[test]
#[ignore = "needs the judges' samples, in the folder that COGWHEEL_SAMPLES names"]
fn every_sample_gives_its_published_answer() {
    for problem in PROBLEMS {
        let folder = format!("{}/{problem}", std::env::var("COGWHEEL_SAMPLES").unwrap());
        assert_all_methods_answer(&folder, &[]);
        assert_all_methods_answer(&folder, &["--problem", problem]);
    }
}

#[test]
fn accepted_forms_can_be_pasted_one_after_another() {
    let (mut input, mut answers) = (Vec::new(), String::new());
    for (path, answer) in pairs("tests/inputs/accept") {
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.starts_with(char::is_alphabetic) && !name.starts_with("utf16") {
            input.extend(fs::read(path).unwrap().into_iter().chain(*b"\r"));
            answers += &answer;
        }
    }
    assert_eq!(run(&[], input).ok(), answers);
}

#[test]
fn every_refused_file_is_told_its_line_and_cause_in_both_languages() {
    let table = [
        ("empty", "there is no input", "입력이 없습니다"),
        ("seven-teeth", "line 3: gear 3 has 7 teeth", "3번째 줄: 3번 톱니바퀴의 톱니가 7개"),
        ("seven-teeth-first", "line 1: gear 1 has 7 teeth", "1번째 줄: 1번 톱니바퀴의 톱니가 7개"),
        (
            "letter-in-gear",
            "line 2: gear 2: a tooth is 0 or 1: \"1011100O\"",
            "2번째 줄: 2번 톱니바퀴: 톱니는 0 또는 1",
        ),
        ("gear-zero", "line 7: gears are numbered 1 to 4", "7번째 줄: 톱니바퀴 번호는 1부터 4까지"),
        ("gear-five", "line 7: gears are numbered 1 to 4", "7번째 줄: 톱니바퀴 번호는 1부터 4까지"),
        ("direction-zero", "line 8: a direction is 1 or -1", "8번째 줄: 방향은 1 또는 -1"),
        ("too-few-moves", "4 moves are declared and 3 follow", "회전 횟수는 4인데 3개만"),
        (
            "too-many-moves",
            "line 8: 2 moves are declared and more follow",
            "8번째 줄: 회전 횟수는 2인데 그보다 많이",
        ),
        (
            "count-overflows",
            "line 5: the number of moves is too large",
            "5번째 줄: 회전 횟수가 너무 큽니다",
        ),
        (
            "15662-gear-missing",
            "line 8: 7 gears are declared and 6 follow",
            "8번째 줄: 톱니바퀴 수는 7인데 6개만",
        ),
        ("4013-cases-missing", "10 cases are declared and 1 follows", "케이스 수는 10인데 1개만"),
    ];
    assert_eq!(table.len(), fs::read_dir("tests/inputs/refuse").unwrap().count());
    for (name, english, korean) in table {
        let path = format!("tests/inputs/refuse/{name}.in");
        let ran = run(&["solve", &path], "");
        ran.refused(english);
        assert_eq!(ran.out, if name == "4013-cases-missing" { "#1 13\n" } else { "" });
        run(&["solve", &path, "--lang", "ko"], "").refused(korean);
    }
}

#[test]
fn a_broken_case_gets_no_score_and_whole_cases_keep_theirs() {
    let rows = "1 1 1 0 0 1 1 1\n1 0 1 1 1 0 0 1\n1 0 1 0 1 1 1 1\n1 1 0 0 1 0 0 1\n";
    let short_row = rows.replacen("1 0 1 1 1", "1 0 1 1", 1);
    let clean = |old, new| CLEAN.replacen(old, new, 1);
    let table = [
        (clean("11100111", "O1100111"), "", "line 1: this looks like a gear"),
        (clean("11100111", "11100121"), "", "line 1: gear 1: a tooth is 0 or 1"),
        (clean("11100111", "111001110"), "", "line 1: gear 1 has 9 teeth"),
        (clean("11100111", "0000001"), "", "line 1: gear 1 has 7 teeth"),
        (clean("3\n", "00000000\n3\n"), "", "line 5: 4 gears are declared and more follow"),
        (clean("3\n", "10000001\n3\n"), "", "line 5: 4 gears are declared and more follow"),
        (clean("3\n", "-3\n"), "", "line 5: the number of moves is missing"),
        (
            clean("3\n", "18446744073709551615\n"),
            "",
            "18446744073709551615 moves are declared and 3 follow",
        ),
        (clean("2 -1", "2"), "", "line 6: a move is two numbers"),
        (clean("2 -1", "2 -1 1"), "", "line 6: a move is two numbers"),
        (clean("4 1", "예제 출력"), "", "line 7: 3 moves are declared and 1 follows"),
        (clean("3 -1", "13"), "", "line 8: 3 moves are declared and 2 follow"),
        (clean("3 -1\n", CLEAN), "", "line 8: 3 moves are declared and 2 follow"),
        (format!("{CLEAN}13\n1 1\n"), "", "line 10: 3 moves are declared and more follow"),
        (format!("{CLEAN}13\n14\n"), "13\n", "line 10: this is neither an answer"),
        (format!("{CLEAN}입력: 11100111\n"), "13\n", "line 9: this looks like a gear"),
        (format!("{CLEAN}{}", &CLEAN[1..]), "13\n", "line 9: gear 1 has 7 teeth"),
        (format!("{CLEAN}{}", "x".repeat(1025)), "13\n", "line 9: a token is too long"),
        ("5000001\n10101111\n".into(), "", "line 1: the number of gears is too large"),
        ("0\n10101111\n".into(), "", "line 1: the number of gears is too large or too small"),
        (format!("4\n# the gears\n{CLEAN}"), "", "line 2: gear 1: a tooth is 0 or 1"),
        (format!("2\ncase 1\n0\n{rows}"), "#1 15\n", "2 cases are declared and 1 follows"),
        (format!("4\n{}", &CLEAN[1..]), "", "line 2: gear 1 has 7 teeth"),
        (format!("2\n1\n{short_row}1 1\n1\n{rows}1 1\n"), "", "line 4: gear 2 has 7 teeth"),
        (
            format!("2\n2\n{rows}1 1\n1\n{rows}1 1\n"),
            "",
            "line 8: 2 moves are declared and 1 follows",
        ),
        (
            format!("2\n1\n{rows}1 1\n2 1\n1\n{rows}1 1\n"),
            "",
            "line 8: 1 move is declared and more follow",
        ),
        (format!("1\n0\n{rows}0\n{rows}"), "#1 15\n", "line 7: 1 case is declared and more follow"),
    ];
    for (input, scores, message) in table {
        let ran = run(&["solve"], input.as_str());
        ran.refused(message);
        assert_eq!(ran.out, scores, "{input}");
    }
}

#[test]
fn a_fault_deep_in_a_long_input_is_told_its_line() {
    for gears in [4, 70_000] {
        let input =
            run(&["gen", "--seed", "1", "--gears", &gears.to_string(), "--moves", "200000"], "")
                .ok();
        for (line, ending) in [(131_073, "\n"), (199_999, "\r\n")] {
            let mut lines: Vec<&str> = input.lines().collect();
            lines[line - 1] = "1 2";
            run(&["solve"], lines.join(ending))
                .refused(&format!("line {line}: a direction is 1 or -1: \"2\""));
        }
    }
}

#[test]
fn a_case_long_enough_for_two_threads_gives_the_plain_answer() {
    for gears in ["4", "37"] {
        let input = run(&["gen", "--seed", "2", "--gears", gears, "--moves", "300000"], "").ok();
        let plain = cogwheel::problem::Input::read(input.as_bytes(), None).unwrap().output();
        assert_eq!(run(&["solve"], input).ok(), plain);
    }
}

#[test]
fn a_wrong_pasted_answer_is_remarked_on_but_is_no_error() {
    let ran = run(&["solve", "-", "--problem", "codetree"], format!("{CLEAN}12\n"));
    assert!(ran.err.contains("is 12, but the right one is 13"));
    assert_eq!(ran.ok(), "13\n");
}

#[test]
fn strict_accepts_only_the_judges_bytes() {
    let strict = |input: String| run(&["solve", "--strict"], input);
    assert_eq!(strict(CLEAN.into()).ok(), "13\n");
    strict(CLEAN.replace('\n', "\r\n")).refused("line 1: the judge ends a line with LF");
    strict(format!("\u{feff}{CLEAN}")).refused("line 1: the judge sends plain ASCII");
    strict(CLEAN.trim().into()).refused("line 8: the judge ends the last line");
    strict(CLEAN.replace("4 1", "4 +1")).refused("line 7: the judge would send exactly \"4 1\"");
    strict(CLEAN.repeat(2)).refused("line 9: the judge sends nothing after");
    strict(run(&["gen", "--seed", "1", "--moves", "101"], "").ok())
        .refused("line 5: the number of moves is too large");
}

#[test]
fn a_taught_method_takes_1000_locked_gears_and_refuses_more() {
    let locked = |gears| {
        run(&["gen", "--seed", "1", "--gears", gears, "--moves", "3", "--shape", "locked"], "").ok()
    };
    assert_eq!(run(&["solve", "--method", "recursive"], locked("1000")).ok(), "500\n");
    run(&["solve", "--method", "recursive"], locked("1001")).refused("use --method auto");
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_locale() {
    finish(command(&["solve"]).env("LC_ALL", "ko_KR.UTF-8")).refused("입력이 없습니다");
}

#[test]
fn text_in_an_error_cannot_steer_the_terminal() {
    run(&["solve"], CLEAN.replace("4 1", "4 \x1b[2J")).refused(r"\u{1b}[2J");
}

fn spaced(input: &str) -> String {
    let space = |line: &str| match line.len() {
        8 => line.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n",
        _ => format!("{line}\n"),
    };
    input.lines().map(space).collect()
}

#[test]
fn titles_rules_and_spaced_teeth_are_read_wherever_they_stand() {
    let counted = format!("4\n{CLEAN}");
    let one_gear = "1\n00000001\n1\n1 1\n";
    for (case, answer) in [(CLEAN, "13\n"), (&counted, "3\n"), (one_gear, "1\n")] {
        for case in [case.to_owned(), spaced(case)] {
            for heading in
                ["", "14891 톱니바퀴", "1. Example", "2) 반례", "3번째", "- - -", "+++", "- 예제"]
            {
                let ran = run(&[], format!("{heading}\n{case}{answer}").repeat(2));
                assert_eq!(
                    (ran.out, ran.err),
                    (answer.repeat(2), String::new()),
                    "{heading}\n{case}"
                );
            }
        }
    }
}

#[test]
fn a_heading_that_may_be_the_number_of_gears_is_remarked_on() {
    for command in ["solve", "explain"] {
        for heading in ["T = 4", "입력: 4", "n=4", "4개", "4 // gears"] {
            let ran = run(&[command], format!("{heading}\n{CLEAN}"));
            assert!(ran.code == 0 && ran.err.contains("line 1 was skipped"), "{heading}: {ran:?}");
        }
        assert_eq!(run(&[command], format!("예제 입력 4\n{CLEAN}")).err, "");
        assert_eq!(run(&[command, "--problem", "boj-14891"], format!("T = 4\n{CLEAN}")).err, "");
    }
}

#[test]
fn an_error_names_the_real_cause() {
    let long = run(&["gen", "--seed", "1", "--gears", "100000", "--moves", "1"], "").ok();
    let typo_on = |line: usize| {
        let mut lines: Vec<&str> = long.lines().collect();
        lines[line - 1] = "1010101";
        lines.join("\n")
    };
    let rows = spaced(&CLEAN[..36]);
    let as_lists = |open, close| {
        let list = |row: &str| format!("{open}{}{close}\n", row.replace(' ', ", "));
        rows.lines().map(list).collect::<String>() + &CLEAN[36..]
    };
    let table = [
        (typo_on(3), "line 3: gear 2 has 7 teeth"),
        (typo_on(5), "line 5: gear 4 has 7 teeth"),
        (as_lists("[", "]"), "line 1: the gears are written as a list"),
        (as_lists("deque([", "])"), "line 1: the gears are written as a list"),
        (as_lists("", ""), "line 1: the gears are written as a list"),
        ("['11100111', '10111001']".into(), "line 1: the gears are written as a list"),
        (format!("2\n{rows}2 -1\n4 1\n"), "line 1: this is a swea-4013 case without the number"),
        (spaced(CLEAN).replacen("1 1 1 0", "1 1 0", 1), "line 1: gear 1 has 7 teeth"),
        (format!("{CLEAN}2, -1\n"), "line 9"),
    ];
    for (input, message) in table {
        run(&["solve"], input).refused(message);
    }
    for source in ["examples/mine.py", "examples/boj_14891.rs", "tests/programs/right.c"] {
        run(&["explain", source], "").refused("this is source code");
    }
}
