//! Real programs with each mistake, made by editing right ones. They share no code with the
//! models that name them.

use serde_json::{Value, json};

use crate::support::*;

type Edits = &'static [(&'static str, &'static str)];

const SAME_DIRECTION: (&str, &str) = ("current = -current", "current = way");
const WEIGHTS_REVERSED: (&str, &str) = ("2**i", "2 ** (3 - i)");
const ONE_DIRECTION_VARIABLE: (&str, &str) = (
    "    for side in (-1, 1):\n        current = way\n",
    "    current = way\n    for side in (-1, 1):\n",
);

const WRONG: [(&str, &str, Edits); 22] = [
    (
        "turns-before-comparing",
        "right.c",
        &[("    rotate(i, way);\n", ""), ("visited[i] = 1;", "visited[i] = 1; rotate(i, way);")],
    ),
    (
        "neighbours-turn-early",
        "right.py",
        &[
            ("plan[i] = current", "rotate(gears[i], current)"),
            (
                "if not differ(min(i, i - side))",
                "if gears[i - side][4 - 2 * side] == gears[i][4 + 2 * side]",
            ),
        ],
    ),
    ("spreads-one-gear", "right.py", &[("plan[i] = current", "plan[i] = current; break")]),
    ("passes-still-gear", "right.py", &[("break", "current = -current; continue")]),
    ("stale-directions", "right.cpp", &[("int plan[4] = {};", "static int plan[4];")]),
    ("visited-not-reset", "right.c", &[("for (int i = 0; i < 4; i++) visited[i] = 0;", "")]),
    ("left-scan-keeps-direction", "right.py", &[ONE_DIRECTION_VARIABLE]),
    ("right-scan-keeps-direction", "right.py", &[ONE_DIRECTION_VARIABLE, ("(-1, 1)", "(1, -1)")]),
    ("smeared-shift", "right.py", &[("range(7, 0, -1)", "range(1, 8)")]),
    ("unmasked-shift", "right.c", &[(" & 255", "")]),
    ("same-direction", "right.py", &[SAME_DIRECTION]),
    ("no-alternation", "right.py", &[("current = -current", "current = -way")]),
    ("direction-reversed", "right.cpp", &[("8 - plan[i]", "8 + plan[i]")]),
    ("equal-poles-turn", "right.c", &[("!= (gears", "== (gears")]),
    ("contacts-swapped", "right.py", &[("[2] != gears[i + 1][6]", "[6] != gears[i + 1][2]")]),
    ("contacts-off-by-one", "right.py", &[("[2] != gears[i + 1][6]", "[3] != gears[i + 1][7]")]),
    (
        "contacts-read-once",
        "right.py",
        &[
            ("def differ", "import functools\n@functools.cache\ndef differ"),
            ("for _ in range(int", "[differ(i) for i in range(3)]\nfor _ in range(int"),
        ],
    ),
    ("moves-ignored", "right.py", &[("rotate(gears[i], plan", "rotate(gears[i][:], plan")]),
    ("weights-reversed", "right.py", &[WEIGHTS_REVERSED]),
    ("weights-linear", "right.c", &[("& 1) << i;", "& 1) * (i + 1);")]),
    ("counts-gears", "right.c", &[("& 1) << i;", "& 1);")]),
    ("scores-north", "right.cpp", &[("== '1'", "== '0'")]),
];

fn judge_edited(name: &str, edits: Edits) -> Value {
    judge(name, edited(&format!("tests/programs/{name}"), edits), &[])
}

fn moves(solution: &Value) -> usize {
    assert_eq!(solution["counterexample"]["minimal"], true, "{solution:#}");
    solution["counterexample"]["input"].as_str().unwrap().lines().count() - 5
}

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn each_listed_mistake_is_caught_shrunk_and_named_in_few_runs() {
    let mut runs = WRONG.map(|(id, name, edits)| {
        let solution = judge_edited(name, edits);
        assert_eq!(solution["mistakes"], json!([id]), "{solution:#}");
        assert!(!solution["causes"][0]["message"].as_str().unwrap().contains("leaves behind"));
        assert!(moves(&solution) <= if id == "unmasked-shift" { 49 } else { 2 }, "{solution:#}");
        println!("{id}: {} runs, {} moves", solution["runs"], moves(&solution));
        solution["runs"].as_u64().unwrap()
    });
    runs.sort_unstable();
    println!("runs: least {}, median {}, most {}", runs[0], runs[11], runs[21]);
    assert!(runs[11] <= 60);
}

#[test]
#[ignore = "needs Python"]
fn two_mistakes_at_once_are_shrunk_and_both_named() {
    let solution = judge_edited("right.py", &[SAME_DIRECTION, WEIGHTS_REVERSED]);
    assert_eq!(
        (moves(&solution), &solution["mistakes"]),
        (1, &json!(["weights-reversed", "same-direction"]))
    );
}

#[test]
#[ignore = "needs g++"]
fn one_wrong_branch_is_described_by_the_gear_that_it_turns() {
    let slip = &[(
        "for (int i = 0; i < 4; i++) top",
        "if (start == 3 && way == 1 && plan[0]) plan[1] = -1;\nfor (int i = 0; i < 4; i++) top",
    )];
    let solution = judge_edited("right.cpp", slip);
    assert_eq!(
        json!([solution["mistakes"], solution["observed"]]),
        json!([[], [{"gear": 2, "expected": 1, "actual": -1}]])
    );
}
