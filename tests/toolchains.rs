//! The judge's verdict with tools that are newer or older than its own. `.ci/release` installs them
//! in `newest`, `clang` and `oldest`, under the folder that `COGWHEEL_TOOLCHAINS` names.
#![cfg(unix)]

#[expect(dead_code, reason = "the command's other tests use the rest")]
#[path = "cli/support.rs"]
mod support;

use std::env;
use std::path::Path;

use serde_json::{Value, json};
use support::*;

/// Only that set's tools are on PATH, so a missing one leaves the source not judged.
fn check(set: &str, name: &str, source: &str, repair: &str) -> Value {
    let sets = env::var("COGWHEEL_TOOLCHAINS").expect("COGWHEEL_TOOLCHAINS names the tools");
    let folder = TestFolder::new().with(name, source);
    let mut check = folder.command(&["check", "--json", "--repair", repair, name]);
    check.env("PATH", Path::new(&sets).join(set).join("bin")).env("FORCE_COLOR", "1");
    check.env_remove("CC").env_remove("CXX");
    if set == "clang" {
        check.env("CC", "clang").env("CXX", "clang++ -stdlib=libc++");
    }
    let solution = finish(&mut check).solutions().remove(0);
    assert!(solution["error"].is_null(), "{set}: {solution:#}");
    solution
}

#[track_caller]
fn assert_accepted(solution: &Value) {
    assert!(solution["verdict"] == "AC" && cause_ids(solution).is_empty(), "{solution:#}");
}

#[track_caller]
fn assert_told(solution: &Value, verdict: &str, id: &str, lines: &[usize]) {
    let first = &solution["causes"][0];
    let told = json!([solution["verdict"], first["id"], first["lines"]]);
    assert_eq!(told, json!([verdict, id, lines]), "{solution:#}");
}

#[test]
#[ignore = "needs COGWHEEL_TOOLCHAINS"]
fn each_set_accepts_looks_inside_and_repairs() {
    let programs = [
        ("arrays.c", "t[n][0] = last", "t[n][1] = last"),
        ("deques.cpp", "= -dirs[cur];\n            cur++", "= dirs[cur];\n            cur++"),
        ("scans/Main.java", "println(ans)", "println(ans + 1)"),
        ("recursion.py", "num < 0", "num <= 0"),
        ("lines.js", "j < 3", "j < 2"),
    ];
    let sets = [("newest", &programs[..]), ("oldest", &programs), ("clang", &programs[..2])];
    for (set, programs) in sets {
        side_by_side(programs, |&(name, right, wrong)| {
            assert_accepted(&check(set, name, &style(name, &[]), "0"));
            let solution = check(set, name, &style(name, &[(right, wrong)]), "600");
            let is_helped = solution["inside"].is_object() && solution["repair"].is_object();
            assert!(is_helped, "{set}: {solution:#}");
        });
    }
}

#[test]
#[ignore = "needs COGWHEEL_TOOLCHAINS"]
fn java_is_held_to_the_judges_version() {
    let java = |old, new| {
        check("newest", "Main.java", &edited("tests/programs/Main.java", &[(old, new)]), "0")
    };
    let newer = java("int score = 0;", "int score = 0; new java.util.ArrayList<>().addFirst(0);");
    assert_told(&newer, "CE", "newer-java", &[18]);
    assert_told(&java("int score = 0;", "int score = 0"), "CE", "compile-error", &[18]);
    for main in ["public void main(String[] args)", "public static void main()"] {
        assert_told(&java("public static void main(String[] args)", main), "RE", "no-main", &[]);
    }
}

#[test]
#[ignore = "needs COGWHEEL_TOOLCHAINS"]
fn what_the_judge_only_warns_of_is_accepted() {
    let c = [
        ("t[n][0] = last;", "t[n][0] = last; return 0;"),
        ("void counter(int n) {", "counter(int n) { if (n < 0) return;"),
        ("rot[n] = d;", "char *row = t[n], *none = d; int (*f)(char) = counter; rot[abs(n)] = d;"),
    ];
    let cpp = [("int ans = 0;", "register int ans{wheel[0].size() - 8};")];
    for set in ["newest", "clang", "oldest"] {
        assert_accepted(&check(set, "a.c", &style("arrays.c", &c), "0"));
        assert_accepted(&check(set, "a.cpp", &style("deques.cpp", &cpp), "0"));
    }
}

#[test]
#[ignore = "needs COGWHEEL_TOOLCHAINS"]
fn a_refusal_or_a_crash_has_its_line_and_its_words() {
    let filled = "int main() {\nint n = 4, plan[n] = {0};\n}";
    let thrown = "#include <vector>\nint main() { return std::vector<int>().at(3); }";
    let module = "import fs from 'fs';\nfs.nothing()";
    let table = [
        ("clang", "a.cpp", filled, "CE", "clang-refuses", "Clang"),
        ("clang", "a.cpp", thrown, "RE", "crash", "std::out_of_range"),
        ("newest", "a.cpp", thrown, "RE", "crash", "std::out_of_range"),
        ("newest", "a.js", &format!("{module})"), "CE", "compile-error", "SyntaxError"),
        ("newest", "a.js", module, "RE", "crash", "TypeError"),
        ("oldest", "a.js", module, "RE", "crash", "TypeError"),
        ("newest", "a.py", "input()\n1 +", "CE", "compile-error", "SyntaxError"),
        ("newest", "a.py", "input()\n1 / 0", "RE", "crash", "ZeroDivisionError"),
    ];
    for (set, name, source, verdict, id, words) in table {
        let solution = check(set, name, source, "0");
        assert_told(&solution, verdict, id, &[2]);
        assert!(solution["causes"][0]["message"].as_str().unwrap().contains(words), "{solution:#}");
    }
}
