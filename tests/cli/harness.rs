//! A harness changes only the speed. A program that fares otherwise there than on the judge is not
//! accepted, failed or repaired on its word.

use crate::repair::repaired;
use crate::support::*;
use crate::table::{assert_rows, row};

/// A right program, with a way to spoil its `score`.
struct Subject {
    name: &'static str,
    /// A part of its text, and the same with room for a statement at `{}`.
    scoring: [&'static str; 2],
    /// True in a real run, and false under the harness.
    is_real: &'static str,
    /// True unless an earlier run has shared its process.
    is_first: &'static str,
}

const SUBJECTS: [Subject; 5] = [
    Subject {
        name: "right.py",
        scoring: [
            "print(sum(gears[i][0] * 2**i for i in range(4)))",
            "import sys\nscore = sum(gears[i][0] * 2**i for i in range(4))\n{}\nprint(score)",
        ],
        is_real: "'cogwheel__burn' not in dir()",
        is_first: "vars(sys).setdefault('first', gears) is gears",
    },
    Subject {
        name: "right.js",
        scoring: [
            "console.log(gears.reduce((score, teeth, i) => score + (teeth[0] << i), 0));",
            "let score = gears.reduce((sum, teeth, i) => sum + (teeth[0] << i), 0);\n\
             {}\nconsole.log(score);",
        ],
        is_real: "typeof cogwheel__burn == 'undefined'",
        is_first: "(globalThis.first ??= lines) == lines",
    },
    Subject {
        name: "Main.java",
        scoring: ["System.out", "{}\n        System.out"],
        is_real: r#"Main.class.getName().equals("Main")"#,
        is_first: r#"System.setProperty("seen", "") == null"#,
    },
    Subject {
        name: "right.c",
        scoring: ["printf(", "{}\n    printf("],
        is_real: r#"sizeof __func__ == sizeof "main""#,
        is_first: r#"!getenv("SEEN") && !putenv("SEEN=1")"#,
    },
    Subject {
        name: "right.cpp",
        scoring: ["std::cout", "{}\n    std::cout"],
        is_real: r#"sizeof __PRETTY_FUNCTION__ == sizeof "int main()""#,
        is_first: r#"!getenv("SEEN") && !putenv((char *)"SEEN=1")"#,
    },
];

impl Subject {
    /// It spoils the score if the `test`, which is written as in C, holds.
    fn wrong_if(&self, test: &str) -> String {
        let statement = if self.name == "right.py" {
            let test = test.replace("&&", "and").replace("||", "or").replace("true", "True");
            format!("if {test}: score = ~score")
        } else {
            format!("if ({test}) score = ~score;")
        };
        let [old, new] = self.scoring;
        let program = edited(
            &format!("tests/programs/{}", self.name),
            &[(old, &new.replace("{}", &statement))],
        );
        program.replace("<stdlib.h>", "<stdlib.h>\n#include <stdbool.h>")
    }
}

/// The cheapest edits undo the `|| true`, which is enough under the harness alone.
#[test]
#[ignore = "needs gcc, g++, a JDK, Python, Node and patch"]
fn what_passes_only_under_a_harness_is_no_repair() {
    side_by_side(&SUBJECTS, |subject| {
        let (_, mended) =
            repaired(subject.name, subject.wrong_if(&format!("{} || true", subject.is_real)));
        let mended = String::from_utf8(mended).unwrap();
        assert_eq!(judge(subject.name, &mended, &[])["verdict"], "AC", "{mended}");
    });
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn the_verdict_is_that_of_real_runs() {
    let mut rows = Vec::new();
    for (subject, score) in SUBJECTS.iter().zip([0, 3, 6, 11, 15]) {
        let test = if score == 11 { subject.is_first } else { subject.is_real };
        let source = subject.wrong_if(&format!("{test} && score == {score}"));
        rows.push(row("one answer is wrong for real", subject.name, source).verdict("WA"));
    }
    let source = SUBJECTS[0].wrong_if(&format!("not {} && score == 5", SUBJECTS[0].is_real));
    rows.push(row("wrong only under the harness", SUBJECTS[0].name, source).accepted());
    // Shrinking an input of 100 moves tries one of 50 first.
    let test = format!("lines[4] == 100 || lines[4] == 50 && !({})", SUBJECTS[1].is_real);
    let shrunk = row("only a real failure is shown", "right.js", SUBJECTS[1].wrong_if(&test));
    assert_rows(rows.into_iter().chain([shrunk.says(" 100 ")]));
}

/// Unconfined, a program that could do harm gets no harness, so a mention of that makes the twin.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a JDK, Python and Node"]
fn a_diagnosis_is_the_same_with_a_harness_as_without() {
    let table = [
        ("right.py", ("break", "continue"), "def idle(): eval"),
        ("right.js", ("= -plan[i];\n  gears", "= plan[i];\n  gears"), "const idle = () => eval;"),
        ("Main.java", ("i < 3 &&", "i < 4 &&"), "class Idle { ProcessBuilder idle; }"),
    ];
    side_by_side(table, |(name, fault, harm)| {
        let source = program(name, &[fault]);
        let quick = judge(name, &source, &[]);
        let plain = unconfined(|| judge(name, format!("{source}{harm}\n"), &[]));
        assert!(quick["inside"].is_object(), "{quick:#}");
        for key in ["verdict", "stage", "counterexample", "causes", "inside", "diagnostics"] {
            assert_eq!(quick[key], plain[key], "{key} of {name}");
        }
    });
}
