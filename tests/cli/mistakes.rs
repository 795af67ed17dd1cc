//! Real programs with each mistake, made by editing right ones. They share no code with the
//! models that name them.

use crate::support::*;
use crate::table::{assert_rows, row};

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

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn each_listed_mistake_is_caught_shrunk_and_named() {
    let alone = WRONG.map(|(id, name, edits)| {
        row(id, name, program(name, edits)).cause(id, None).has("/counterexample/minimal", true)
    });
    let two = row("two at once", "a.py", program("right.py", &[SAME_DIRECTION, WEIGHTS_REVERSED]));
    assert_rows(
        alone
            .into_iter()
            .chain([two.cause("weights-reversed", None).cause("same-direction", None)]),
    );
}
