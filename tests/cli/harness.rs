//! A program that fares better under a harness than on the judge is neither accepted nor repaired
//! on the harness's word.

use crate::repair::repaired;
use crate::support::*;

/// A right program, with a way to spoil its `score`.
struct Subject {
    name: &'static str,
    /// A part of its text, and the same with a statement that adds `{}` to the score.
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
            "import sys\nscore = sum(gears[i][0] * 2**i for i in range(4))\nscore += {}\nprint(score)",
        ],
        is_real: "'cogwheel_burn' not in dir()",
        is_first: "vars(sys).setdefault('first', gears) is gears",
    },
    Subject {
        name: "right.js",
        scoring: [
            "console.log(gears.reduce((score, teeth, i) => score + (teeth[0] << i), 0));",
            "let score = gears.reduce((sum, teeth, i) => sum + (teeth[0] << i), 0);\n\
             score += {};\nconsole.log(score);",
        ],
        is_real: "typeof cogwheelBurn == 'undefined'",
        is_first: "(globalThis.first ??= lines) == lines",
    },
    Subject {
        name: "Main.java",
        scoring: ["System.out", "score += {};\n        System.out"],
        is_real: r#"Main.class.getName().equals("Main")"#,
        is_first: r#"System.setProperty("seen", "") == null"#,
    },
    Subject {
        name: "right.c",
        scoring: ["printf(", "score += {};\n    printf("],
        is_real: r#"sizeof __func__ == sizeof "main""#,
        is_first: r#"!getenv("SEEN") && !putenv("SEEN=1")"#,
    },
    Subject {
        name: "right.cpp",
        scoring: ["std::cout", "score += {};\n    std::cout"],
        is_real: r#"sizeof __PRETTY_FUNCTION__ == sizeof "int main()""#,
        is_first: r#"!getenv("SEEN") && !putenv((char *)"SEEN=1")"#,
    },
];

impl Subject {
    /// `extra` has `{}` for a number that is 1 if the `test` holds, and else 0.
    fn adding(&self, extra: &str, test: &str) -> String {
        let number = match self.name {
            "right.py" => format!("int({test})"),
            _ => format!("({test} ? 1 : 0)"),
        };
        let [old, new] = self.scoring;
        let new = new.replace("{}", &extra.replace("{}", &number));
        edited(&format!("tests/programs/{}", self.name), &[(old, &new)])
    }

    /// It is wrong only if the `test` holds, and the right answer is this.
    fn wrong_at(&self, score: u32, test: &str) -> String {
        let and = if self.name == "right.py" { "and" } else { "&&" };
        self.adding("{}", &format!("({test}) {and} score == {score}"))
    }
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn what_passes_only_under_a_harness_is_not_accepted() {
    // Neither is the answer to one of the first inputs, which are run before a harness is built.
    side_by_side(&SUBJECTS, |subject| {
        for wrong in [subject.wrong_at(5, subject.is_real), subject.wrong_at(9, subject.is_first)] {
            assert_eq!(judge(subject.name, &wrong, &[])["verdict"], "WA", "{wrong}");
        }
    });
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python, Node and patch"]
fn what_passes_only_under_a_harness_is_no_repair() {
    // The cheapest edit drops the `+ 1`, which is enough under the harness alone.
    side_by_side(&SUBJECTS, |subject| {
        let (_, mended) = repaired(subject.name, subject.adding("{} + 1", subject.is_real));
        let mended = String::from_utf8(mended).unwrap();
        assert_eq!(judge(subject.name, &mended, &[])["verdict"], "AC", "{mended}");
    });
}
