//! Seeing through a program's wrapping, and naming the stage that is wrong.

use serde_json::json;

use crate::support::*;
use crate::table::{assert_rows, row};

/// What adds debug prints, and what reads the input from a file, in a program of each language.
fn wrappings(program: &str) -> [(&'static str, &'static str); 2] {
    match program {
        "branches.py" => [
            ("    ab = a", "    print(a, b, c, d)\n    ab = a"),
            ("a = deque", "import sys; sys.stdin = open('C:/Users/민수/input.txt')\na = deque"),
        ],
        "recursion.py" => [
            ("    num -= 1\n", "    num -= 1\n    print('move', num, d)\n"),
            ("input = sys", "sys.stdin = open('input.txt', 'r')\ninput = sys"),
        ],
        "dfs.cpp" => [
            ("        dfs(n, d);", "        cout << g[1] << endl;\n        dfs(n, d);"),
            ("int main() {", "int main() {\n    freopen(\"in.txt\", \"r\", stdin);"),
        ],
        _ => [
            (
                "            dir[n] = d;",
                "            dir[n] = d;\n            System.out.println(Arrays.deepToString(gear));",
            ),
            (
                "args) {",
                "args) throws Exception {\n        System.setIn(new java.io.FileInputStream(\"res/input.txt\"));",
            ),
        ],
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn common_slips_get_their_stage_behind_debug_prints_and_an_opened_file() {
    // Each takes several builds, and the wrapping is the same for all of a program's slips.
    side_by_side(slips().iter().filter(|slip| slip.is_common).step_by(3), |slip| {
        let wrap = |text: String, (old, new)| text.replacen(old, new, 1);
        let wrapped = wrappings(&slip.program).into_iter().fold(slip.text.clone(), wrap);
        let solution = judge(&slip.program, wrapped, &[]);
        assert_eq!(solution["stage"], slip.stage, "{}: {solution:#}", slip.name);
        assert_eq!(cause_ids(&solution)[0], "reads-file", "{}: {solution:#}", slip.name);
    });
}

#[test]
fn the_report_ends_with_the_next_step_and_keeps_the_right_moves_for_verbose() {
    let report =
        |edit, options| report("14891.rs", edited("examples/boj_14891.rs", &[edit]), options);
    let prompt = report(("println!(\"{}\"", "println!(\"answer: {}\""), &[]);
    assert!(
        prompt.contains("Your logic is right")
            && prompt.ends_with("Print the answer and nothing else.\n"),
        "{prompt}"
    );
    let reversed = (r#"pair[1] == "1""#, r#"pair[1] == "-1""#);
    let [short, whole] = [&[][..], &["--verbose"]].map(|options| report(reversed, options));
    assert!(
        !short.contains("Move 1") && whole.contains("Move 1") && !whole.contains("case 1"),
        "{whole}"
    );
    assert_eq!(short.lines().last(), whole.lines().last());
}

#[test]
#[cfg(unix)]
fn a_command_gets_a_stage_too() {
    let script = "echo thinking; sed 's/ -1$/ 1/' | \"$0\"";
    let solution =
        run(&["check", "--json", "--", "sh", "-c", script, COGWHEEL], "").solutions().remove(0);
    assert_eq!(
        json!([solution["logic"], solution["stage"], cause_ids(&solution)]),
        json!(["WA", "turning", ["wrong-stage", "debug-output"]])
    );
}

#[test]
#[ignore = "needs gcc, a JDK, Python and Node"]
fn what_stands_between_the_logic_and_the_judge_is_told() {
    let python = [
        ("import deque\n", "import deque\nimport sys\nsys.stdin = open('C:/Users/me/input.txt')\n"),
        ("    driven = number - 1\n", "    driven = number - 1\n    print(gears)\n"),
    ];
    let node = [
        ("\"/dev/stdin\"", "__dirname + \"/input.txt\""),
        ("  plan[number - 1] = way;", "  plan[number - 1] = way;\n  console.log(gears);"),
    ];
    let (swea, long) = ("pointers-4013.py", "queue-15662.py");
    let of_form = [
        (swea, ("range(1, T + 1)", "range(T)"), "WA", "case-prefix"),
        (swea, ("range(1, T + 1)", "range(1, 99)"), "RE", "after-answer"),
        (swea, ("(2 ** i)", "(2.0 ** i)"), "WA", "decimal-point"),
        (long, ("[n - 1] = True\n", "[n - 1] = True\n    print(wheels)\n"), "WA", "debug-output"),
    ];
    let of_form = of_form.map(|(name, edit, verdict, id)| {
        row(id, name, style(name, &[edit])).verdict(verdict).has("/logic", "AC").cause(id, None)
    });
    let silent = [
        ("a.c", "int solve(void) { return 0; }", "CE", "no-main"),
        ("Main.java", "public class Main { static void solve() {} }", "RE", "no-main"),
        ("a.py", "def solve():\n    print(input())\n", "WA", "no-main"),
        ("a.py", "def solve():\n    return input()\nsolve()\n", "WA", "no-output"),
    ];
    let silent = silent
        .map(|(name, source, verdict, id)| row(id, name, source).verdict(verdict).cause(id, None));
    assert_rows(
        of_form.into_iter().chain(silent).chain([
            row("all in one run", "a.py", edited("examples/mine.py", &python))
                .verdict("RE")
                .cause("reads-file", 5)
                .cause("debug-output", 22)
                .cause("neighbours-turn-early", None),
            row("and nothing else", "a.js", program("right.js", &node))
                .has("/logic", "AC")
                .has("/stage", "input-output")
                .cause("reads-file", 2)
                .cause("debug-output", 8),
        ]),
    );
}

#[test]
#[ignore = "needs Python"]
fn each_fault_is_blamed_on_its_own_stage() {
    let (pointers, queue) = ("pointers-4013.py", "queue-15662.py");
    let table = [
        ("recursion.py", ("right(num+1, -d)\n    gear", "right(num, -d)\n    gear"), "spreading"),
        (queue, ("[cur - 1] and wheels", "[cur - 1] or wheels"), "spreading"),
        (queue, ("cur < t - 1", "cur < t - 1 and cur < n + 2"), "spreading"),
        // It crashes only in a second move, which outputs alone cannot trace to the turn.
        (queue, ("s[:-1]", "s[:1]"), "between-moves"),
        (pointers, ("(top[i] + 2) % 8", "top[i] + 2"), "between-moves"),
        (pointers, ("(top[i + 1] + 6)", "(top[i] + 6)"), "between-moves"),
        (pointers, ("move[i + 1] = -move[i]", "move[i] = -move[i]"), "spreading"),
        ("classes-15662.py", ("x - 2, -1, -1", "x - 2, -2, -1"), "spreading"),
        ("classes-15662.py", ("(self.up - 2) % 8", "(self.up - 2) % 9"), "spreading"),
    ];
    let rows = table
        .map(|(name, edit, stage)| row(edit.1, name, style(name, &[edit])).has("/stage", stage));
    let waste = style(queue, &[("cnt = 0", "while t * k > 500_000:\n    pass\ncnt = 0")]);
    let slow = row("only slow, so no stage", queue, waste).options(&["--time-limit=1"]);
    assert_rows(rows.into_iter().chain([slow.says("Next: Find work").never_says("several moves")]));
}
