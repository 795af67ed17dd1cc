//! Each cause that a look inside gives, with its line.

use serde_json::json;

use crate::support::*;

type Edits = &'static [(&'static str, &'static str)];
/// Causes, each with its first line.
type Told = &'static [(&'static str, usize)];

const FAULTS: [(&str, Edits, Told); 13] = [
    (
        "recursion.py",
        &[("map(int, input().strip())", "str(int(input()))"), ("== 1", "== '1'")],
        &[("teeth-misread", 20)],
    ),
    (
        "recursion.py",
        &[("map(int, input().strip())", "input()"), ("== 1", "== '1'"), ("2**i", "2**(i+1)")],
        &[("teeth-misread", 20)],
    ),
    (
        "recursion.py",
        &[("\n    gear[num].rotate(d)", "\n    gear[num][0] ^= 1")],
        &[("teeth-damaged", 27)],
    ),
    ("recursion.py", &[("range(k)", "range(1, k)")], &[("moves-skipped", 22)]),
    (
        "recursion.py",
        &[("num < 0", "num <= 0"), ("2**i", "2*i")],
        &[("score-wrong", 32), ("never-turned", 7)],
    ),
    (
        "branches.py",
        &[(
            "            if ab:\n                a.rotate(r)",
            "            if ab:\n                a.rotate(-r)",
        )],
        &[("wrong-way", 36)],
    ),
    ("branches.py", &[("if d[0]", "if c[0]")], &[("score-wrong", 52)]),
    ("branches.py", &[("ans += 4", "ans = 4")], &[("score-wrong", 51)]),
    ("branches.py", &[("n == 2", "n == 5")], &[("never-turned", 21)]),
    ("queue-15662.py", &[("    visited[n - 1] = True\n", "")], &[("turned-twice", 28)]),
    (
        "arrays.c",
        &[("int j = 7; j >= 1; j--", "int j = 1; j <= 7; j++"), ("[0] * 8", "[0] * 6")],
        &[("score-wrong", 43), ("teeth-damaged", 9)],
    ),
    ("lines.js", &[("[j - 1][2]) break", "[j - 1][2]) continue")], &[("should-stay", 17)]),
    ("recursion.py", &[("num -= 1", "num %= 4")], &[("wrong-gear-driven", 23)]),
];

#[test]
#[ignore = "needs gcc, Python and Node"]
fn each_fault_is_told_with_its_line_although_another_stage_is_wrong_too() {
    side_by_side(FAULTS, |(name, edits, wanted)| {
        let solution = judge(name, style(name, edits), &[]);
        for &(id, line) in wanted {
            assert_eq!(
                cause(&solution, id).map(|cause| &cause["lines"][0]),
                Some(&json!(line)),
                "{edits:?}: {}",
                cause_lines(&solution)
            );
        }
    });
}

/// A program that overruns its gears, and what makes it loop for ever instead, with their lines.
const STOPS: [(&str, &str, [usize; 2]); 5] = [
    ("a.py", "g = [1, 2]\nn = 2\nwhile n < LIMIT:\n    m = n\nprint(g[n])\n", [5, 3]),
    (
        "a.js",
        "const g = [[1], [2]];\nlet n = 2, m;\nwhile (n < LIMIT)\n  m = n;\nconsole.log(g[n][0]);\n",
        [5, 3],
    ),
    (
        "a.c",
        "#include <stdio.h>\nint *g[2];\nvolatile int m;\nint main() {\n  int n = 2;\n  while (n < LIMIT) m = n;\n  printf(\"%d\", *g[n - 1]);\n}\n",
        [7, 6],
    ),
    (
        "a.cpp",
        "#include <vector>\nvolatile int m;\nint main() {\n  std::vector<int> g(2);\n  int n = 2;\n  while (n < LIMIT) m = n;\n  return g.at(n);\n}\n",
        [7, 6],
    ),
    (
        "Main.java",
        "public class Main { public static void main(String[] a) {\nint[] g = {1, 2};\nint n = 2, m;\nwhile (n < LIMIT) m = n;\nSystem.out.println(g[n]); } }\n",
        [5, 4],
    ),
];

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn a_crash_has_its_values_and_an_endless_loop_its_line_in_every_language() {
    side_by_side(STOPS, |(name, source, lines)| {
        for ((limit, id), line) in [("0", "crash"), ("3", "endless-loop")].into_iter().zip(lines) {
            let folder =
                TestFolder::new().with(name, source.replace("LIMIT", limit)).with("my.txt", CLEAN);
            let args =
                ["check", "--json", "--repair=0", "--time-limit=0.7", "--input=my.txt", name];
            let first = folder.run(&args).solutions().remove(0)["causes"][0].take();
            assert_eq!(
                json!([first["id"], first["lines"][0]]),
                json!([id, line]),
                "{name}: {first}"
            );
            assert!(first["message"].as_str().unwrap().contains("n = 2"), "{name}: {first}");
        }
    });
}

#[test]
#[ignore = "needs gcc"]
fn damage_that_looks_like_two_steps_is_not_called_two_turns() {
    let solution = judge("a.c", style("arrays.c", &[("t[n][0] = last", "t[n][1] = last")]), &[]);
    assert!(cause(&solution, "teeth-damaged").is_some(), "{solution:#}");
    assert!(cause(&solution, "turned-twice").is_none(), "{solution:#}");
}
