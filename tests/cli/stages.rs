//! Seeing through a program's wrapping, and naming the stage that is wrong.

use serde_json::json;

use crate::support::*;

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
        assert_eq!(hint_ids(&solution)[0], "reads-file", "{}: {solution:#}", slip.name);
    });
}

#[test]
#[ignore = "needs Python and Node"]
fn a_file_debug_prints_and_a_mistake_are_all_told_in_one_run() {
    let python = [
        ("import deque\n", "import deque\nimport sys\nsys.stdin = open('C:/Users/me/input.txt')\n"),
        ("    driven = number - 1\n", "    driven = number - 1\n    print(gears)\n"),
    ];
    let solution = judge("a.py", edited("examples/mine.py", &python), &[]);
    assert_eq!(
        json!([
            solution["verdict"],
            solution["logic"],
            solution["mistakes"],
            hint_lines(&solution)
        ]),
        json!(["RE", "WA", ["neighbours-turn-early"], [["reads-file", 5], ["debug-output", 22]]])
    );
    let node = [
        ("\"/dev/stdin\"", "__dirname + \"/input.txt\""),
        ("  plan[number - 1] = way;", "  plan[number - 1] = way;\n  console.log(gears);"),
    ];
    let solution = judge("a.js", edited("tests/programs/right.js", &node), &[]);
    assert_eq!(
        json!([solution["logic"], solution["stage"], hint_lines(&solution)]),
        json!(["AC", "input-output", [["reads-file", 2], ["debug-output", 8]]])
    );
}

#[test]
#[ignore = "needs Python"]
fn each_slip_of_form_leaves_the_logic_accepted() {
    let (swea, long) = ("pointers-4013.py", "queue-15662.py");
    let table = [
        (swea, ("range(1, T + 1)", "range(T)"), "WA", "case-prefix"),
        (swea, ("range(1, T + 1)", "range(1, 99)"), "RE", "after-answer"),
        (swea, ("(2 ** i)", "(2.0 ** i)"), "WA", "decimal-point"),
        (
            long,
            ("    visited[n - 1] = True\n", "    visited[n - 1] = True\n    print(wheels)\n"),
            "WA",
            "debug-output",
        ),
    ];
    for (name, edit, verdict, hint) in table {
        let solution = judge(name, edited(&format!("tests/programs/styles/{name}"), &[edit]), &[]);
        assert_eq!(
            json!([solution["verdict"], solution["logic"], hint_ids(&solution)]),
            json!([verdict, "AC", [hint]])
        );
    }
}

#[test]
#[ignore = "needs gcc, a JDK and Python"]
fn a_program_that_never_starts_or_never_prints_is_told_so() {
    let table = [
        ("a.c", "int solve(void) { return 0; }", "CE", "no-main"),
        ("Main.java", "public class Main { static void solve() {} }", "RE", "no-main"),
        ("a.py", "def solve():\n    print(input())\n", "WA", "no-main"),
        ("a.py", "def solve():\n    return input()\nsolve()\n", "WA", "no-output"),
    ];
    for (name, source, verdict, hint) in table {
        let solution = judge(name, source, &[]);
        assert_eq!(json!([solution["verdict"], hint_ids(&solution)]), json!([verdict, [hint]]));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_character_compared_with_a_number_is_shown_one_still_gear() {
    let slip = slips().into_iter().find(|slip| slip.name == "str-vs-int").unwrap();
    let solution = judge("a.py", &slip.text, &[]);
    assert_eq!(
        solution["counterexample"]["input"],
        "10000000\n00000000\n00000000\n00000000\n1\n2 -1\n"
    );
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
        json!([solution["logic"], solution["stage"], hint_ids(&solution)]),
        json!(["WA", "turning", ["debug-output"]])
    );
}

#[test]
#[ignore = "needs Python"]
fn a_line_that_crashes_on_every_input_is_blamed_on_its_own_stage() {
    let table = [
        (("for i in range(4)", "for i in range(5)"), "scoring"),
        (("right(num+1, -d)\n    gear", "right(num+1, -e)\n    gear"), "spreading"),
    ];
    for (edit, stage) in table {
        let solution = judge("a.py", style("recursion.py", &[edit]), &[]);
        assert_eq!(json!([solution["verdict"], solution["stage"]]), json!(["RE", stage]));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_gear_that_fails_alone_is_blamed_on_turning_only_for_a_fault_of_turning() {
    let (pointers, queue) = ("pointers-4013.py", "queue-15662.py");
    let table = [
        ("recursion.py", ("right(num+1, -d)\n    gear", "right(num, -d)\n    gear"), "spreading"),
        (queue, ("[cur - 1] and wheels", "[cur - 1] or wheels"), "spreading"),
        (pointers, ("(top[i] + 2) % 8", "(top[i] + 2) % 9"), "spreading"),
        (pointers, ("(top[i] + 2) % 8", "top[i] + 2"), "between-moves"),
        ("classes-15662.py", ("x - 2, -1, -1", "x - 2, -2, -1"), "spreading"),
        ("classes-15662.py", ("(self.up - 2) % 8", "(self.up - 2) % 9"), "spreading"),
        (pointers, ("move[i + 1] = -move[i]", "move[i] = -move[i]"), "spreading"),
        (queue, ("s[:-1]", "s[:1]"), "turning"),
    ];
    for (name, edit, stage) in table {
        assert_eq!(judge(name, style(name, &[edit]), &[])["stage"], stage, "{edit:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_neighbour_read_by_the_wrong_index_is_blamed_on_spreading() {
    let source = style("pointers-4013.py", &[("(top[i + 1] + 6)", "(top[i] + 6)")]);
    assert_eq!(judge("4013.py", source, &[])["stage"], "spreading");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_is_only_slow_on_long_trains_is_given_no_stage() {
    let waste = ("cnt = 0", "while t * k > 500_000:\n    pass\ncnt = 0");
    let folder = TestFolder::new().with("15662.py", style("queue-15662.py", &[waste]));
    let report = folder.run(&["check", "--time-limit=1", "15662.py"]).out;
    assert!(report.contains("TLE") && report.contains("Next: Find work"), "{report}");
    assert!(!report.contains("several moves"), "{report}");
}
