//! The solutions that `code` prints, the working that goes with them, and help in Korean.

use serde_json::json;

use crate::support::*;

const FILES: [(&str, &str); 3] =
    [("python", "main.py"), ("java", "Main.java"), ("cpp", "main.cpp")];

const PROGRAMS: [&str; 7] = ["starter", "plain", "list", "ring", "recursive", "bfs", "sweep"];
pub const STEPS: [&str; 4] = ["reading", "turning", "spreading", "scoring"];

/// `what` is a program's name, or `--step=STEP`.
pub fn code(what: &str, language: &str, problem: &str, lang: &str) -> String {
    run(&["code", what, "--in", language, "--problem", problem, "--lang", lang], "").ok()
}

/// The starter, with its first functions replaced by what `--step` prints.
fn starter_with(steps: &[&str], language: &str, problem: &str) -> String {
    let mut program = code("starter", language, problem, "en");
    for step in steps {
        let function = code(&format!("--step={step}"), language, problem, "en");
        assert!((4..=13).contains(&function.lines().count()), "{function}");
        let start = program.find(function.lines().next().unwrap()).unwrap();
        let length = program[start..].find("\n\n").unwrap();
        program.replace_range(start..start + length, function.trim_end());
    }
    program
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn every_solution_is_accepted_with_no_cause() {
    side_by_side(&PROGRAMS[1..], |name| {
        for (language, file) in FILES {
            for problem in PROBLEMS {
                let solution = judge(file, code(name, language, problem, "ko"), &[]);
                assert_eq!(
                    json!([solution["problem"], solution["verdict"], solution["causes"]]),
                    json!([problem, "AC", []]),
                    "{name} {file}"
                );
            }
        }
    });
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn the_starter_is_unfinished_and_each_step_earns_its_tick() {
    side_by_side(
        FILES.into_iter().zip(PROBLEMS.into_iter().rev()),
        |((language, file), problem)| {
            for written in 0..=STEPS.len() {
                let solution = judge(file, starter_with(&STEPS[..written], language, problem), &[]);
                let ticks = STEPS.map(|step| solution["progress"][step] == true);
                assert_eq!(ticks, [0, 1, 2, 3].map(|step| step < written), "{file}: {solution}");
                if written < STEPS.len() {
                    assert_eq!(cause_ids(&solution)[0], "unfinished", "{file}: {solution}");
                    assert_eq!(solution["progress"][STEPS[written]], false, "{file}: {solution}");
                } else {
                    assert_eq!(solution["verdict"], "AC", "{file}: {solution}");
                }
            }
        },
    );
}

#[test]
fn the_four_steps_make_the_starter_into_the_plain_solution() {
    // The first two lines say which program it is.
    let body = |text: String| text.lines().skip(2).map(str::trim).collect::<Vec<_>>().join("\n");
    for (language, _) in FILES {
        for problem in PROBLEMS {
            let plain = code("plain", language, problem, "en");
            assert_eq!(body(starter_with(&STEPS, language, problem)), body(plain));
        }
    }
}

#[test]
fn korean_changes_every_comment_and_nothing_else() {
    for name in PROGRAMS {
        for (language, _) in FILES {
            let mark = if language == "python" { "# " } else { "// " };
            for problem in PROBLEMS {
                let [english, korean] =
                    ["en", "ko"].map(|lang| code(name, language, problem, lang));
                assert_eq!(korean.lines().count(), english.lines().count());
                for (english, korean) in english.lines().zip(korean.lines()) {
                    match english.split_once(mark) {
                        None | Some((_, "SWEA 4013")) => assert_eq!(english, korean),
                        Some((code, _)) => {
                            assert!(korean.starts_with(code) && !korean.is_ascii(), "{korean}");
                        }
                    }
                }
            }
        }
    }
    assert_eq!(run(&["code", "ring"], "").ok(), code("ring", "python", "boj-14891", "en"));
}

#[test]
fn a_java_program_has_the_class_that_its_judge_starts() {
    for name in PROGRAMS {
        assert!(code(name, "java", "swea-4013", "en").contains("public class Solution {"));
        assert!(code(name, "java", "boj-15662", "en").contains("public class Main {"));
    }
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
            let code = code(method, language, "boj-14891", "en");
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
        (&["code", "dfs"], "가능한 값: starter, plain"),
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
        assert!(PROGRAMS.iter().all(|method| list.contains(&format!("\n  {method} "))), "{list}");
    }
}

#[test]
fn the_help_command_takes_a_language() {
    let korean = run(&["check", "--help", "--lang=ko"], "").ok();
    assert!(korean.contains("사용법"));
    assert_eq!(run(&["help", "check", "--lang", "ko"], "").ok(), korean);
    assert_eq!(run(&["help", "--lang=ko", "check"], "").ok(), korean);
}
