//! The solutions that `code` prints, the working that goes with them, and help in Korean.

use serde_json::json;

use crate::support::*;

const FILES: [(&str, &str); 3] =
    [("python", "main.py"), ("java", "Main.java"), ("cpp", "main.cpp")];

fn code(method: &str, language: &str, lang: &str) -> String {
    run(&["code", method, "--in", language, "--lang", lang], "").ok()
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn every_solution_is_accepted_with_no_cause() {
    side_by_side(&METHODS[1..], |method| {
        for (language, file) in FILES {
            let solution = judge(file, code(method, language, "ko"), &[]);
            assert_eq!(
                json!([solution["verdict"], solution["causes"]]),
                json!(["AC", []]),
                "{method} {file}"
            );
        }
    });
}

#[test]
fn korean_changes_every_comment_and_nothing_else() {
    for method in &METHODS[1..] {
        for (language, file) in FILES {
            let english = code(method, language, "en");
            assert_eq!(
                english,
                std::fs::read_to_string(format!("solutions/{method}/{file}")).unwrap()
            );
            let korean = code(method, language, "ko");
            assert_eq!(korean.lines().count(), english.lines().count());
            for (english, korean) in english.lines().zip(korean.lines()) {
                let is_comment = ["# ", "// "].iter().any(|mark| english.trim().starts_with(mark));
                assert!(
                    if is_comment { !korean.is_ascii() } else { english == korean },
                    "{korean}"
                );
            }
        }
    }
    assert_eq!(run(&["code", "ring"], "").ok(), code("ring", "python", "en"));
}

#[test]
fn the_working_of_a_bit_method_uses_the_expressions_of_its_code() {
    for method in ["bfs", "recursive", "sweep"] {
        let working = run(&["explain", "examples/input.txt", "--method", method], "").ok();
        let lines = || working.lines().map(|line| line.trim_start_matches([' ', '|']));
        let shifts = lines().filter(|line| line.starts_with('('));
        let masks =
            lines().filter_map(|line| line.split_once(" = (0b")?.1.get(8..)?.split(" = ").next());
        let expressions: Vec<&str> = shifts.chain(masks).collect();
        assert!(expressions.len() >= 12 && working.contains("= 0b"), "{working}");
        for (language, _) in FILES {
            let code = code(method, language, "en");
            assert!(
                expressions.iter().all(|expression| code.contains(expression)),
                "{expressions:?}"
            );
        }
        assert_eq!(working.contains("opposite"), method == "bfs");
    }
}

#[test]
fn help_and_usage_errors_follow_the_language() {
    for args in [
        &["--lang", "ko", "--help"][..],
        &["check", "-h", "--lang=ko"],
        &["--lang", "ko", "help", "code"],
    ] {
        let help = run(args, "").ok();
        assert!(
            help.contains("사용법")
                && !["Options", "default", "possible", "Print"]
                    .iter()
                    .any(|word| help.contains(word)),
            "{help}"
        );
    }
    let table = [
        (&["chek"][..], "알 수 없는 명령입니다: chek (비슷한 이름: check)"),
        (&["check"], "꼭 필요한 인자가 빠졌습니다"),
        (&["code", "dfs"], "가능한 값: bfs, recursive"),
        (&["check", "a.py", "--repair", "x"], "0~3600초"),
        (&["solve", "gone.txt"], "그런 파일이나 폴더가 없습니다"),
    ];
    for (args, words) in table {
        run(&[&["--lang", "ko"], args].concat(), "").refused(words);
    }
    if cfg!(target_os = "linux") {
        assert!(finish(command(&["--help"]).env("LC_ALL", "ko_KR.UTF-8")).ok().contains("사용법"));
        assert!(run(&["check", "--lang", "ko", "--", "false"], "").out.contains("종료 코드 1"));
    }
}

#[test]
fn without_a_method_they_are_listed() {
    for lang in ["en", "ko"] {
        let list = run(&["code", "--lang", lang], "").ok();
        assert!(
            METHODS[1..].iter().all(|method| list.contains(&format!("\n  {method} "))),
            "{list}"
        );
    }
}

#[test]
fn the_help_command_takes_a_language() {
    let korean = run(&["check", "--help", "--lang=ko"], "").ok();
    assert!(korean.contains("사용법"));
    assert_eq!(run(&["help", "check", "--lang", "ko"], "").ok(), korean);
    assert_eq!(run(&["help", "--lang=ko", "check"], "").ok(), korean);
}
