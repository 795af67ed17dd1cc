//! Each cause that a look inside gives, with its line.

use crate::support::*;
use crate::table::{assert_rows, row};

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
    let faults = FAULTS.map(|(name, edits, wanted)| {
        let faulty = row(edits[0].1, name, style(name, edits));
        wanted.iter().fold(faulty, |row, &(id, line)| row.cause(id, line))
    });
    let damaged = style("arrays.c", &[("t[n][0] = last", "t[n][1] = last")]);
    let macros = [
        ("<stdio.h>\n", "<stdio.h>\n#define EACH for (int i = 1; i <= 4; i++) {\n"),
        ("for (int i = 1; i <= 4; i++) rot[i] = 0;", "EACH rot[i] = 0; }"),
        ("last = t[n][7]", "last = t[n][6]"),
    ];
    let misparsed = style("arrays.c", &macros);
    let wrong = style("recursion.py", &[("range(k)", "range(1, k)")]);
    let followed = |point, first_line| {
        row(point, "a.py", format!("{first_line}\n{wrong}")).cause("moves-skipped", 23)
    };
    assert_rows(
        faults.into_iter().chain([
            row("it looks like two steps", "a.c", damaged)
                .cause("teeth-damaged", None)
                .no_cause("turned-twice"),
            row("a macro misleads the parser, so nothing is claimed", "a.c", misparsed)
                .has("/causes/0/id", "wrong-stage"),
            followed("a line that must come first", "from __future__ import annotations"),
            followed("a variable with our name", "cogwheel = 0"),
        ]),
    );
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
    assert_rows(STOPS.into_iter().flat_map(|(name, source, [crash, endless])| {
        [("0", "crash", crash), ("3", "endless-loop", endless)].map(|(limit, id, line)| {
            let row = row(id, name, source.replace("LIMIT", limit)).beside("my.txt", CLEAN);
            row.options(&["--time-limit=0.7", "--input=my.txt"]).cause(id, line).tells("n = 2")
        })
    }));
}
