//! What `check` says of a failure must be so. Each program here once drew a false statement.

use serde_json::{Value, json};

use crate::support::*;
use crate::table::{assert_rows, row};

#[test]
#[cfg(unix)]
fn a_compiler_that_cannot_compile_anything_is_not_the_learners_fault() {
    let folder = TestFolder::new().with("a.c", "int main() {}");
    // The second stands for one that never ends, which would take a minute to show.
    for (compiler, words) in
        [("false", "cannot build even an empty C"), ("yes --", "before it finished")]
    {
        let ran = finish(folder.command(&["check", "--json", "a.c"]).env("CC", compiler));
        let solution = ran.solutions().remove(0);
        assert!(ran.code == 2 && solution["verdict"].is_null(), "{ran:?}");
        assert!(solution["error"].as_str().unwrap().contains(words), "{ran:?}");
    }
}

#[test]
fn a_right_program_with_a_scratch_file_is_accepted_with_any_number_of_jobs() {
    let through_file = r#"{
        let mut text = Vec::new();
        std::io::Read::read_to_end(&mut io::stdin(), &mut text).unwrap();
        std::fs::write("scratch.txt", text).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(5));
        std::fs::File::open("scratch.txt").unwrap()
    }"#;
    let source = edited("examples/boj_14891.rs", &[("io::stdin()", through_file)]);
    assert_eq!(judge("a.rs", source, &["-j", "4"])["verdict"], "AC");
    if cfg!(unix) {
        let command =
            ["check", "-j4", "--", "sh", "-c", "cat > x; sleep 0.005; exec \"$0\" < x", COGWHEEL];
        TestFolder::new().run(&command).ok();
    }
}

#[test]
fn a_test_with_a_heading_or_two_cases_is_tidied_and_remarked_on() {
    let folder = TestFolder::new().with("a.rs", std::fs::read("examples/boj_14891.rs").unwrap());
    let folder = folder.with("t/1.in", format!("예제 입력 1\n{CLEAN}")).with("t/1.out", "13");
    let folder = folder.with("t/2.in", CLEAN.repeat(2)).with("t/2.out", "13\n13\n");
    let ran = folder.run(&["check", "a.rs", "--tests", "t"]);
    assert_eq!((ran.code, ran.err.matches("each case is run alone").count()), (0, 2), "{ran:?}");
}

#[test]
fn only_the_copys_own_path_is_renamed_in_stderr() {
    let solution = judge("sol.rs", "fn main() { panic!(\"domain.rs main.rs\") }", &[]);
    let stderr = solution["diagnostics"].as_str().unwrap();
    assert!(stderr.contains("at sol.rs:1") && stderr.contains("\ndomain.rs main.rs\n"), "{stderr}");
}

#[test]
#[ignore = "needs gcc with its sanitizers, and Python"]
fn nothing_is_blamed_that_a_run_does_not_show() {
    let mut rows = Vec::new();
    for opening in [
        "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint k,",
        "/* freopen(\"input.txt\", \"r\", stdin);\n */ int k,",
        "if (0) freopen(\"input.txt\", \"r\", stdin); int k,",
    ] {
        for (fault, verdict) in [("1 +", "WA"), ("*(volatile int *)0 +", "RE")] {
            let source = style("arrays.c", &[("int k,", opening), ("t[1][0] +", fault)]);
            rows.push(row(opening, "a.c", source).verdict(verdict).no_cause("reads-file"));
        }
    }
    let c = |point, edits: &[(&str, &str)]| row(point, "a.c", style("arrays.c", edits));
    let on_long_inputs_only = [
        ("<stdio.h>", "<stdio.h>\n#include <stdlib.h>"),
        ("    for (int q", "    char *log = malloc(50);\n    for (int q"),
        ("rot[n] = d;", "rot[n] = log[q] = d;"),
        ("[0] * 8", "[0] * 7"),
    ];
    let endless = program("right.c", &[("    visited[i] = 1;\n", "    visited[i] = 0;\n")]);
    let shy = (
        "2**i for i in range(4)))",
        "3**i for i in range(4)) + bool(__import__('sys').gettrace()))",
    );
    // Tooth 5 is where tooth 6 will be after half of all turns, which looks like comparing too late.
    let tooth_5 = "from collections import deque\nLEFT = 5\n\
        gear = [deque(input()) for _ in range(4)]\n\
        for _ in range(int(input())):\n \
          n, d = map(int, input().split())\n \
          old, todo = [list(g) for g in gear], [(n - 1, d, 0)]\n \
          for i, d, side in todo:\n  \
            gear[i].rotate(1 if d == 1 else -1)\n  \
            if side < 1 and i > 0 and old[i][LEFT] != old[i - 1][2]: todo.append((i - 1, -d, -1))\n  \
            if side > -1 and i < 3 and old[i][2] != old[i + 1][LEFT]: todo.append((i + 1, -d, 1))\n\
        print(sum(int(gear[i][0]) << i for i in range(4)))\n";
    rows.extend([
        c("read", &[("int k,", "freopen(\"input.txt\", \"r\", stdin);\nint k,")])
            .cause("reads-file", 21),
        c("written", &[("int k,", "freopen(\"output.txt\", \"w\", stdout);\nint k,")])
            .cause("no-output", 21)
            .has("/logic", "AC"),
        c(
            "a mere warning",
            &[("int k,", "int idle = 1; if (idle = 2) {} int k,"), ("j <= 6", "j < 6")],
        )
        .no_cause("undefined-behaviour"),
        c("on long inputs only", &on_long_inputs_only)
            .cause("undefined-behaviour", 31)
            .tells("Another input"),
        row("no advice for Python", "a.c", endless)
            .options(&["--time-limit=0.5"])
            .cause("recursion-depth", None)
            .never_says("setrecursionlimit"),
        row("its copy prints otherwise", "a.py", program("right.py", &[shy]))
            .has("/inside", Value::Null)
            .has("/causes/0/id", "wrong-stage"),
        row("a turn is no comparison", "a.py", tooth_5)
            .options(&["--repair=600"])
            .no_cause("compared-after-turning")
            .has("/repair/lines", json!([2])),
    ]);
    assert_rows(rows);
}
