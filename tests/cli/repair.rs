//! Finding the faulty line. Each repair is applied with `patch`, and the result is checked.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;
use crate::table::{assert_rows, row};

type Faults<'a> = &'a [(&'a str, &'a str)];
type Saving = fn(&str) -> Vec<u8>;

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

#[test]
#[ignore = "needs gcc, g++, Python and patch"]
fn a_program_is_made_as_it_was_before_its_faults() {
    // The one edit that mends both lines at once also changes three that were right.
    let branches = "g = [input() for _ in range(4)]\nfor _ in range(int(input())):\n \
        n, d = map(int, input().split())\n \
        a, b, c = [g[i][2] != g[i + 1][6] for i in range(3)]\n \
        w = [0] * 4\n w[n - 1] = d\n \
        if n == 1:\n  w[1:] = -d * a, d * a * b, -d * a * b * c\n \
        elif n == 2:\n  if a:\n   w[0] = -d\n  if b:\n   w[2:] = -d, d * c\n \
        elif n == 3:\n  if c:\n   w[3] = -d\n  if b:\n   w[:2] = d * a, -d\n \
        elif n == 4:\n  w[:3] = -d * a * b * c, d * b * c, -d * c\n \
        g = [t[-s:] + t[:-s] for t, s in zip(g, w)]\n\
        print(sum(int(g[i][0]) << i for i in range(4)))\n";
    let body = program("right.py", &[]).replace('\n', "\n    ");
    let threaded = format!(
        "import sys, threading\nsys.stdout = open('out.txt', 'w')\ndef main():\n    {body}\n\
         threading.Thread(target=main).start()\n"
    );
    let paused = [
        ("int k,", "freopen(\"output.txt\", \"w\", stdout); int k,"),
        ("return 0;", "system(\"pause\"); return 0;"),
    ];
    let (python, no_stop) = (program("right.py", &[]), ("break", "continue"));
    let table: [(&str, String, Faults); 7] = [
        ("a.py", python.clone(), &[("range(7, 0, -1)", "range(7, 1, -1)"), no_stop]),
        ("a.py", python, &[("def differ(i):", "def differ(i)"), no_stop]),
        ("a.py", branches.into(), &[("if b:", "elif b:")]),
        ("a.py", threaded, &[no_stop]),
        ("a.c", program("right.c", &[]), &[("visited[i] = 1;", "visited[i] = 1")]),
        ("a.c", style("arrays.c", &paused), &[("[0] * 8", "[0] * 7")]),
        ("a.cpp", program("right.cpp", &[]), &[("at(i + 1, 6)", "at(i + 1, 7)")]),
    ];
    side_by_side(table, |(name, right, faults)| {
        let wrong = faults.iter().fold(right.clone(), |text, (old, new)| text.replace(old, new));
        assert_eq!(String::from_utf8(repaired(name, wrong).1).unwrap(), right);
    });
}

#[test]
#[ignore = "needs gcc and Python"]
fn what_was_never_written_is_added_and_what_cannot_be_mended_whole_is_in_part() {
    // Clearing its plan takes far more steps than a move of a short train does.
    let stale = r#"#include <stdio.h>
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
    let scan = "int i = 0;\n        while (i < 4) {\n            visited[i] = 0;\n        }";
    let endless = program("right.c", &[("for (int i = 0; i < 4; i++) visited[i] = 0;", scan)]);
    let scan =
        "    i, log = 0, []\n    while i < 4:\n        log.append([0] * 10000)\n        rotate";
    let growing = program("right.py", &[("    for i in range(4):\n        rotate", scan)]);
    let hopeless = [
        ("range(7, 0, -1)", "range(7, 1, -1)"),
        ("if not differ(min(i, i - side)):", "if len(gears):"),
    ];
    let rows = [
        row("stale", "15662.c", stale).says("+ for (int z = 0; z < 1002; z++) way[z] = 0;"),
        row("endless", "a.c", endless).options(&["--time-limit=1"]).says("TLE").says("+ i += 1;"),
        row("growing", "a.py", growing)
            .options(&["--memory-limit=100"])
            .says("MLE")
            .says("+ i += 1"),
        row("in part", "a.py", program("right.py", &hopeless))
            .has("/repair", Value::Null)
            .has("/partial_repair/mends/0", "turning")
            .says("a change to line 5 puts the turning right"),
    ];
    assert_rows(rows.map(|row| row.options(&["--repair=600"])));
}

#[test]
#[ignore = "needs Python, patch and git"]
fn the_diff_fits_the_file_as_it_was_saved() {
    let edits = [
        ("input = sys", "sys.stdin = open('입력.txt')\ninput = sys"),
        ("    num -= 1\n", "    num -= 1\n    print(gear)\n"),
        ("for i in range(4):", "for i in range(4):  # 점수"),
    ];
    let [wrapped, plain] = [&edits[..], &edits[2..]].map(|edits| style("recursion.py", edits));
    let listed = plain.replace('\n', "\n  ");
    let note = format!("Before.\n\n- Mine:\n\n  ```py\n  {listed}```\n\nAfter.\n");
    let windows = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")).into();
    let table: [(&str, &str, Saving); 4] = [
        ("내 풀이.py", &wrapped, windows),
        ("\"a\" b.py", &plain, |text| text.replace('\n', "\r").into()),
        ("a.py", &plain, |text| encoding_rs::EUC_KR.encode(text).0.into()),
        ("kim.md", &note, |text| text.into()),
    ];
    side_by_side(table, |(name, right, saved)| {
        let wrong = saved(&right.replace("[0] == 1", "[1] == 1"));
        let (repair, mended) = repaired(name, &wrong);
        assert_eq!(mended, saved(right));
        let folder = TestFolder::new().with(name, wrong);
        let mut git = assert_cmd::Command::new("git");
        git.args(["apply", "-p0"]).current_dir(folder.path(""));
        finish(git.write_stdin(repair["diff"].as_str().unwrap())).ok();
        assert_eq!(std::fs::read(folder.path(name)).unwrap(), mended);
    });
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
