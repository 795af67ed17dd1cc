//! Finding the faulty line. Each repair is applied with `patch`, and the result is checked.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

/// The time is generous because tests run side by side; the search ends when it succeeds.
const SEARCH: [&str; 5] = ["check", "--json", "--repair", "600", "--time-limit=10"];

/// The repair of a file, and the file once the repair's diff has been applied.
pub fn repaired(name: &str, source: impl AsRef<[u8]>) -> (Value, Vec<u8>) {
    let folder = TestFolder::new().with(name, &source);
    let mut solution = folder.run(&[&SEARCH[..], &[name]].concat()).solutions().remove(0);
    assert!(std::fs::read(folder.path(name)).unwrap() == source.as_ref(), "the file was changed");
    let folder = folder.with(
        "repair.diff",
        solution["repair"]["diff"].as_str().unwrap_or_else(|| panic!("{solution:#}")),
    );
    let patch = Command::new("patch")
        .args(["-s", "-p0", "-i", "repair.diff"])
        .current_dir(folder.path(""))
        .status();
    assert!(patch.unwrap().success(), "{solution:#}");
    (solution["repair"].take(), std::fs::read(folder.path(name)).unwrap())
}

/// The file of `tests/programs` with these faults is made as it was, with a reason for each.
fn assert_restored(name: &str, faults: &[(&str, &str)]) {
    let path = format!("tests/programs/{name}");
    let (repair, mended) = repaired(name, edited(&path, faults));
    assert_eq!(String::from_utf8(mended).unwrap(), edited(&path, &[]));
    assert_eq!(repair["why"].as_array().unwrap().len(), faults.len(), "{repair:#}");
}

#[test]
#[ignore = "needs Python and patch"]
fn faults_that_spoil_the_same_inputs_are_mended_in_turn_and_alike_on_any_number_of_cores() {
    let faults = [("range(7, 0, -1)", "range(7, 1, -1)"), ("break", "continue")];
    let wrong = edited("tests/programs/right.py", &faults);
    let [one, three] = ["-j1", "-j3"].map(|jobs| judge("a.py", &wrong, &["--repair=600", jobs]));
    assert_eq!(one["repair"]["lines"], json!([5, 26]), "{one:#}");
    assert_eq!(one["repair"], three["repair"]);
}

#[test]
#[ignore = "needs gcc, Python and patch"]
fn plain_compile_errors_are_repaired_and_the_faults_behind_them() {
    assert_restored("right.c", &[("visited[i] = 1;", "visited[i] = 1")]);
    assert_restored("right.py", &[("def differ(i):", "def differ(i)"), ("break", "continue")]);
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_could_do_harm_is_not_repaired_even_of_a_compile_error() {
    let edits = [("def differ(i):", "import shutil\ndef differ(i)")];
    let said = report("a.py", edited("tests/programs/right.py", &edits), &["--repair=600"]);
    assert!(said.contains("No repair was tried: line 12"), "{said}");
}

#[test]
#[ignore = "needs gcc"]
fn an_endless_loop_is_repaired() {
    let scan = "int i = 0;\n        while (i < 4) {\n            visited[i] = 0;\n        }";
    let wrong =
        edited("tests/programs/right.c", &[("for (int i = 0; i < 4; i++) visited[i] = 0;", scan)]);
    let solution = judge("a.c", wrong, &["--repair=600", "--time-limit=1"]);
    assert_eq!(solution["verdict"], "TLE");
    assert!(solution["repair"]["diff"].as_str().unwrap().contains("i += 1;"), "{solution:#}");
}

/// Clearing it takes far more steps than a move of a short train does.
#[test]
#[ignore = "needs gcc and patch"]
fn a_plan_with_room_for_the_longest_train_is_cleared_for_each_move() {
    let wrong = r#"#include <stdio.h>
char g[1002][9];
int top[1002], way[1002], t, k, n, count;
int at(int i, int tooth) { return g[i][(top[i] + tooth) % 8] - '0'; }
int main() {
  scanf("%d", &t);
  for (int i = 1; i <= t; i++) scanf("%s", g[i]);
  for (scanf("%d", &k); k--;) {
    scanf("%d", &n);
    scanf("%d", &way[n]);
    for (int i = n; i > 1 && at(i, 6) != at(i - 1, 2); i--) way[i - 1] = -way[i];
    for (int i = n; i < t && at(i, 2) != at(i + 1, 6); i++) way[i + 1] = -way[i];
    for (int i = 1; i <= t; i++) top[i] = (top[i] + 8 - way[i]) % 8;
  }
  for (int i = 1; i <= t; i++) count += at(i, 0);
  printf("%d", count);
}
"#;
    let mended = String::from_utf8(repaired("15662.c", wrong).1).unwrap();
    assert!(mended.contains("for (int z = 0; z < 1002; z++) way[z] = 0;"), "{mended}");
}

/// The one edit that mends both lines at once also changes three that were right.
#[test]
#[ignore = "needs Python and patch"]
fn an_edit_that_is_made_in_many_places_is_kept_only_where_it_is_needed() {
    let right = "g = [input() for _ in range(4)]\nfor _ in range(int(input())):\n \
        n, d = map(int, input().split())\n \
        a, b, c = [g[i][2] != g[i + 1][6] for i in range(3)]\n \
        w = [0] * 4\n w[n - 1] = d\n \
        if n == 1:\n  w[1:] = -d * a, d * a * b, -d * a * b * c\n \
        elif n == 2:\n  if a:\n   w[0] = -d\n  if b:\n   w[2:] = -d, d * c\n \
        elif n == 3:\n  if c:\n   w[3] = -d\n  if b:\n   w[:2] = d * a, -d\n \
        elif n == 4:\n  w[:3] = -d * a * b * c, d * b * c, -d * c\n \
        g = [t[-s:] + t[:-s] for t, s in zip(g, w)]\n\
        print(sum(int(g[i][0]) << i for i in range(4)))\n";
    assert_eq!(repaired("a.py", right.replace("if b:", "elif b:")).1, right.as_bytes());
}

#[test]
#[ignore = "needs Python"]
fn a_list_that_grows_without_end_is_repaired() {
    let scan =
        "    i, log = 0, []\n    while i < 4:\n        log.append([0] * 10000)\n        rotate";
    let wrong =
        edited("tests/programs/right.py", &[("    for i in range(4):\n        rotate", scan)]);
    let solution = judge("a.py", wrong, &["--repair=600", "--memory-limit=100"]);
    assert_eq!(solution["verdict"], "MLE");
    assert!(
        solution["repair"]["diff"].as_str().unwrap().contains("+        i += 1"),
        "{solution:#}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_long_search_goes_on_with_precompiled_headers() {
    let faults = [
        ("<< i;", "<< 1;"),
        ("i < 3 &&", "i < 2 &&"),
        ("i > 0", "i > 1"),
        ("+ 8 - plan", "+ 8 + plan"),
    ];
    let folder = TestFolder::new().with("a.cpp", edited("tests/programs/right.cpp", &faults));
    // With `-H`, GCC marks a precompiled header that it has used with `!`.
    let script = format!(
        "g++ -H \"$@\" 2>said; code=$?; grep '^! ' said >>'{}'; cat said >&2; exit $code",
        folder.path("used").display()
    );
    let folder = folder.with("compiler", script);
    let mut check = folder.command(&[&SEARCH[..], &["a.cpp"]].concat());
    let solution = finish(check.env("CXX", format!("sh {}", folder.path("compiler").display())))
        .solutions()
        .remove(0);
    assert_eq!(
        solution["repair"]["lines"].as_array().map(Vec::len),
        Some(faults.len()),
        "{solution:#}"
    );
    assert!(folder.read("used").lines().count() > 1, "only its trial used it");
}

#[test]
#[ignore = "needs Python and patch"]
fn a_program_that_starts_in_a_thread_and_writes_its_answer_to_a_file_is_repaired() {
    let body = edited("tests/programs/right.py", &[]).replace('\n', "\n    ");
    let right = format!(
        "import sys, threading\nsys.stdout = open('out.txt', 'w')\ndef main():\n    {body}\n\
         threading.Thread(target=main).start()\n"
    );
    assert_eq!(repaired("a.py", right.replace("break", "continue")).1, right.as_bytes());
}

#[test]
#[ignore = "needs Python"]
fn where_the_whole_cannot_be_mended_a_stage_is() {
    let edits = [("2**i", "2*i"), ("if not differ(min(i, i - side)):", "if len(gears):")];
    let solution = judge("a.py", edited("tests/programs/right.py", &edits), &["--repair=600"]);
    let partial = &solution["partial_repair"];
    assert_eq!(solution["repair"], Value::Null);
    assert!(partial["mends"].as_array().unwrap().contains(&json!("scoring")), "{solution:#}");
    assert!(partial["diff"].as_str().unwrap().contains("+print(sum("), "{solution:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_partial_repair_is_the_next_step_where_it_mends_the_first_cause() {
    let unfinished = "gears = [input() for _ in range(4)]\nscore = 0\nfor i in range(4):\n    \
        if gears[i][0] == 1:\n        score += 1 << i\nprint(score)\n";
    let report = report("14891.py", unfinished, &["--repair=600"]);
    assert!(report.ends_with("Next: 14891.py:4: Make the change shown.\n"), "{report}");
}

#[test]
#[ignore = "needs Python and patch"]
fn the_diff_fits_the_file_as_it_was_saved_and_sees_through_its_wrapping() {
    let right = edited(
        "tests/programs/styles/recursion.py",
        &[
            ("input = sys", "sys.stdin = open('입력.txt')\ninput = sys"),
            ("    num -= 1\n", "    num -= 1\n    print(gear)\n"),
            ("num < 0:", "num < 0:  # 왼쪽 끝"),
        ],
    );
    let as_saved = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    let (repair, mended) = repaired("내 풀이.py", as_saved(&right.replace("num < 0", "num <= 0")));
    assert_eq!(
        (&repair["lines"], String::from_utf8(mended).unwrap()),
        (&json!([8]), as_saved(&right))
    );

    let right = edited("tests/programs/styles/recursion.py", &[("ans = 0", "ans = 0  # 점수")]);
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    assert_eq!(repaired("a.py", cp949(&right.replace("[0] == 1", "[1] == 1"))).1, cp949(&right));
}

#[test]
#[ignore = "needs Python"]
fn where_there_is_no_repair_none_is_offered_and_candidates_that_run_wild_leave_nothing() {
    // One edit makes the loop endless, or the list larger than memory. None makes it read.
    let wild =
        "n = 1\nall = []\nwhile n < 3:\n    n += 1\n    all += [0] * 9 ** n\nprint(len(all) % 3)\n";
    let folder = TestFolder::new().with("a.py", wild).with("tmp/mine", "");
    let mut check = folder.command(&["check", "--json", "--repair=5", "a.py"]);
    let ran = finish(check.env("TMPDIR", folder.path("tmp")).timeout(Duration::from_mins(2)));
    let solution = ran.solutions().remove(0);
    assert_eq!(json!([ran.code, solution["verdict"], solution["repair"]]), json!([1, "WA", null]));
    let files_in = |name| std::fs::read_dir(folder.path(name)).unwrap().count();
    assert_eq!((files_in(""), files_in("tmp"), folder.read("a.py")), (2, 1, wild.into()));
}

#[test]
#[ignore = "needs gcc and patch"]
fn a_source_that_compiles_but_does_not_parse_is_still_repaired() {
    let macros = [
        ("<stdio.h>\n", "<stdio.h>\n#define EACH for (int i = 1; i <= 4; i++) {\n"),
        ("for (int i = 1; i <= 4; i++) rot[i] = 0;", "EACH rot[i] = 0; }"),
    ];
    let right = edited("tests/programs/styles/arrays.c", &macros);
    assert_eq!(
        repaired("a.c", right.replace("last = t[n][7]", "last = t[n][6]")).1,
        right.as_bytes()
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_report_comes_before_the_search_and_ctrl_c_then_leaves_nothing() {
    use std::io::{BufRead, BufReader};
    let hopeless = edited(
        "tests/programs/styles/branches.py",
        &[("print(ans)", "print(ans * 31 % 17 + k * k)")],
    );
    let folder = TestFolder::new().with("a.py", hopeless).with("tmp/mine", "");
    let mut check = Command::new(COGWHEEL);
    check
        .args(["check", "a.py", "--lang", "en"])
        .current_dir(folder.path(""))
        .env("TMPDIR", folder.path("tmp"));
    let mut check = check.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(check.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Expected")));
    while std::fs::read_dir(folder.path("tmp")).unwrap().count() == 1
        && check.try_wait().unwrap().is_none()
    {}
    Command::new("sh").args(["-c", "kill -INT $0", &check.id().to_string()]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    assert_eq!(std::fs::read_dir(folder.path("tmp")).unwrap().count(), 1);
}
