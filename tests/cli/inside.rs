//! The gears that are shown are the program's own, in every language and form.

use serde_json::{Value, json};

use crate::support::*;

fn seeded(seed: u64, problem: &str) -> String {
    let gears = if problem == "boj-15662" { "7" } else { "4" };
    run(
        &[
            "gen",
            "--seed",
            &seed.to_string(),
            "--problem",
            problem,
            "--gears",
            gears,
            "--moves",
            "9",
        ],
        "",
    )
    .ok()
}

fn on_input(name: &str, source: &str, input: &str) -> Value {
    let folder = TestFolder::new().with(name, source).with("my.txt", input);
    folder.run(&["check", "--json", "--repair=0", name, "--input", "my.txt"]).solutions().remove(0)
}

/// A line for each move.
fn gears_shown(solution: &Value) -> Vec<String> {
    let moves = solution["inside"]["moves"].as_array().unwrap_or_else(|| panic!("{solution:#}"));
    let gears = |made: &Value| {
        made["gears"]
            .as_array()
            .unwrap()
            .iter()
            .map(|gear| gear.as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    moves.iter().map(gears).collect()
}

/// Wrong programs that print their gears on stderr after each move, and never print a right score.
const TELLERS: [(&str, &[(&str, &str)]); 5] = [
    (
        "right.py",
        &[
            ("range(7, 0, -1)", "range(1, 8)"),
            (
                "print(sum(",
                "    print(*(''.join(map(str, gear)) for gear in gears), file=__import__('sys').stderr)\nprint(99 + sum(",
            ),
        ],
    ),
    (
        "right.c",
        &[
            ("spread(i + 1, -way)", "spread(i + 1, way)"),
            ("score = 0", "score = 99"),
            (
                "spread(number - 1, way);",
                r#"spread(number - 1, way);
                for (int t = 0; t < 32; t++) fprintf(stderr, t == 31 ? "%d\n" : t % 8 == 7 ? "%d " : "%d", gears[t / 8] >> (7 - t % 8) & 1);"#,
            ),
        ],
    ),
    (
        "right.cpp",
        &[
            ("i > 0 &&", "i > 1 &&"),
            ("score = 0", "score = 99"),
            (
                "plan[i]) % 8;",
                r#"plan[i]) % 8;
                for (int t = 0; t < 32; t++) std::cerr << at(t / 8, t % 8) << (t == 31 ? "\n" : t % 8 == 7 ? " " : "");"#,
            ),
        ],
    ),
    (
        "right.js",
        &[
            ("[2] !== gears[i + 1]", "[2] === gears[i + 1]"),
            (", 0));", ", 99));"),
            ("-plan[i]));\n", "-plan[i]));\n  console.error(...gears);\n"),
        ],
    ),
    (
        "Main.java",
        &[
            ("7 : 1", "7 : 2"),
            ("score = 0", "score = 99"),
            (
                "spread(in.nextInt() - 1, -1, in.nextInt());",
                r#"{ spread(in.nextInt() - 1, -1, in.nextInt()); System.err.println(String.join(" ", GEARS)); }"#,
            ),
        ],
    ),
];

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn the_gears_shown_are_those_that_the_program_itself_prints() {
    side_by_side((1..).zip(TELLERS), |(seed, (name, edits))| {
        let solution = on_input(
            name,
            &edited(&format!("tests/programs/{name}"), edits),
            &seeded(seed, "boj-14891"),
        );
        let printed: Vec<&str> = solution["diagnostics"].as_str().unwrap().lines().collect();
        assert_eq!(printed.len(), 9, "{solution:#}");
        assert_eq!(gears_shown(&solution), printed, "{name}");
    });
}

/// The input's lines stay, a snapshot lags behind, two buffers swap, all moves are read first, and
/// adding up takes teeth away.
const TRAPS: &str = "lines = [input() for _ in range(4)]
moves = [tuple(map(int, input().split())) for _ in range(int(input()))]
now = {n + 1: [tooth == '1' for tooth in lines[n]] for n in range(4)}
for number, way in moves:
    before = {n: now[n][:] for n in now}
    spare = {}
    for n in now:
        low, high = sorted([n, number])
        pulled = all(before[m][2] != before[m + 1][6] for m in range(low, high))
        step = way * (-1) ** (high - low) * pulled
        spare[n] = now[n][-step:] + now[n][:-step]
    now, spare = spare, now
print(sum(now[n].pop(0) << n - 1 for n in now))
";

#[test]
#[ignore = "needs gcc, g++ and Python"]
fn right_gears_are_followed_in_every_form_and_past_the_traps() {
    let styles = ["branches.py", "classes-15662.py", "pointers-4013.py", "arrays.c", "deques.cpp"]
        .map(|name| (name, style(name, &[])));
    side_by_side(styles.into_iter().chain([("traps.py", TRAPS.into())]), |(name, source)| {
        let problem = PROBLEMS
            .into_iter()
            .find(|id| name.contains(&id[id.len() - 4..]))
            .unwrap_or("boj-14891");
        let input = seeded(7, problem);
        let explained: Value =
            serde_json::from_str(&run(&["explain", "--format", "json"], input.as_str()).ok())
                .unwrap();
        let solution = on_input(name, &source, &input);
        assert_eq!(json!([solution["verdict"], solution["causes"]]), json!(["AC", []]), "{name}");
        assert_eq!(
            gears_shown(&solution),
            gears_shown(&json!({"inside": {"moves": explained["cases"][0]["steps"]}})),
            "{name}"
        );
    });
}

#[test]
#[ignore = "needs Python"]
fn an_input_of_ones_own_shows_the_move_at_which_the_gears_part() {
    let input = "00001000\n00100010\n00000001\n00001000\n2\n4 1\n1 1\n";
    let folder = TestFolder::new()
        .with("mine.py", edited("examples/mine.py", &[]))
        .with("my.txt", format!("예제 1\r\n{input}"));
    let ran = finish(
        folder.command(&["check", "mine.py", "--repair=0", "--input", "-"]).write_stdin(input),
    );
    let rows = "Right, after move 2:  00000100  01000100  10000000  00000100\nYour gears:           00000100  01000100 *00000001  00000100\n";
    assert!(
        ran.code == 1
            && ran.out.contains(rows)
            && ran.out.contains("mine.py:12: (Move 2) Gear 2 turns here"),
        "{ran:?}"
    );

    let solution = folder
        .run(&["check", "--json", "--repair=0", "mine.py", "--input", "my.txt"])
        .solutions()
        .remove(0);
    assert_eq!(solution["counterexample"]["input"], input);
    assert_eq!(
        solution["inside"]["moves"][1]["turns"][0],
        json!({"gear": 2, "direction": -1, "lines": [12, 21]})
    );

    folder
        .with("right.txt", CLEAN.replace("3\n2 -1\n4 1\n3 -1", "1\n4 1"))
        .run(&["check", "mine.py", "--input", "right.txt"])
        .ok();
}

#[test]
fn an_input_is_told_of_its_flag_and_must_suit_the_problem() {
    let folder = TestFolder::new().with("my.txt", "1\n10101111\n1\n1 1\n").with("bad.txt", "1010");
    folder.run(&["check", "a.py", "my.txt"]).refused("--input my.txt");
    folder.run(&["check", "--input", "bad.txt", "--", COGWHEEL]).refused("bad.txt");
    folder.run(&["check", "--input", "my.txt", "--", COGWHEEL]).ok();
    let unsuited = folder.run(&["check", "--problem=14891", "--input", "my.txt", "--", COGWHEEL]);
    assert!(unsuited.code == 2 && unsuited.out.contains("4 gears"), "{unsuited:?}");
}
