//! Each language, with sources as learners save them and the traps of its own.

use crate::support::*;

fn program(name: &str, edits: &[(&str, &str)]) -> String {
    edited(&format!("tests/programs/{name}"), edits)
}

/// As a Korean Windows editor saves it.
fn cp949_crlf(source: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&source.replace('\n', "\r\n")).0.into()
}

#[test]
#[ignore = "needs gcc, g++, Python and Node"]
fn right_programs_are_accepted_in_cp949_with_crlf_and_korean_names() {
    for (name, comment) in [
        ("right.c", "//"),
        ("right.cpp", "//"),
        ("right.js", "//"),
        ("right.py", "# coding: cp949\n#"),
    ] {
        let source = format!("{comment} 톱니바퀴를 돌린다 똠\n{}", program(name, &[]));
        assert_found(
            &judge(&format!("내 풀이 $(x) {}", name.to_uppercase()), cp949_crlf(&source), &[]),
            "AC",
            &[],
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_runs_under_any_package_and_class_name() {
    assert_found(
        &judge("풀이.java", format!("\u{feff}{}", program("Main.java", &[])), &[]),
        "AC",
        &[],
    );
    let renamed = |package, class| {
        let edits = [("import", package), ("class Main", class), ("way == 1", "way == -1")];
        program("Main.java", &edits)
    };
    let utf8 = renamed("package boj.삼성;\nimport", "class 톱니바퀴").into_bytes();
    for source in [utf8, cp949_crlf(&renamed("package 백준;\nimport", "class BOJ_14891"))] {
        let solution = judge("a.java", source, &[]);
        assert_found(&solution, "WA", &["java-main-class"]);
        assert_eq!(solution["mistakes"][0], "direction-reversed");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_name_that_cp949_breaks_is_told_to_save_as_utf8() {
    assert_found(&judge("a.py", cp949_crlf("톱니 = 1\n"), &[]), "CE", &["source-encoding"]);
}

#[test]
#[ignore = "needs Python"]
fn recursion_that_dies_only_on_the_longest_train_is_caught() {
    let solution = judge("15662.py", program("recursive_15662.py", &[]), &[]);
    assert_found(&solution, "RE", &["recursion-depth"]);
    assert!(solution["stage"].is_null(), "{solution:#}");
    let gears = solution["counterexample"]["input"].as_str().unwrap().lines().next().unwrap();
    assert!(gears.parse::<u32>().unwrap() > 990 && solution["counterexample"]["minimal"] == true);
}

#[test]
#[ignore = "needs Python"]
fn a_hog_is_mle_even_if_time_runs_out_first() {
    let hog = "import time\nall = [b'x' * 10**8]\nwhile time.process_time() < 0.7: pass\nwhile True: all.append(b'x' * 10**7)";
    assert_found(
        &judge("a.py", hog, &["--time-limit", "0.5", "--memory-limit", "150"]),
        "MLE",
        &[],
    );
}

#[test]
#[ignore = "needs Node"]
fn node_has_the_judges_deep_stack() {
    let deep = "const depth = (n) => (n ? 1 + depth(n - 1) : 0); console.log(depth(300000));";
    assert_eq!(judge("a.js", deep, &[])["counterexample"]["actual"], "300000\n");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_read_outside_an_array_is_told_its_line() {
    let edits = [
        ("int top[4];", "int top[4], weights[3] = {1, 2, 4};"),
        ("== '1') << i", "== '1') * weights[i + moves + 1]"),
    ];
    let solution = judge("my.cpp", program("right.cpp", &edits), &[]);
    assert_eq!(hint_ids(&solution), ["undefined-behaviour"]);
    let message = solution["hints"][0]["message"].as_str().unwrap();
    assert!(
        message.starts_with("my.cpp:22: ") && message.contains("index 3 out of bounds"),
        "{solution:#}"
    );
}

#[test]
#[ignore = "needs g++"]
fn an_index_that_goes_negative_is_told_how_far_the_gear_went() {
    let edits = [
        ("(top[i] + 8 - plan[i]) % 8", "top[i] - plan[i]"),
        ("[(top[gear] + place) % 8]", ".at((top[gear] + 16 + place) % 8)"),
    ];
    let solution = judge("a.cpp", program("right.cpp", &edits), &[]);
    assert_found(&solution, "RE", &["long-drift"]);
    assert!(solution["hints"][0]["message"].as_str().unwrap().contains("17 steps"));
}

#[test]
#[ignore = "needs gcc"]
fn a_file_that_is_opened_counts_only_if_it_matters() {
    let opening = |line| program("right.c", &[("    char teeth", line), ("way == 1", "i == 1")]);
    let unguarded = judge("a.c", opening("freopen(\"input.txt\", \"r\", stdin);\nchar teeth"), &[]);
    assert_eq!(hint_ids(&unguarded)[0], "reads-file");
    let guarded =
        opening("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nchar teeth");
    assert_found(&judge("a.c", guarded, &[]), "WA", &[]);
}

#[test]
#[ignore = "needs a JDK and Node"]
fn the_limits_hold_for_java_and_node() {
    let java = |body| {
        format!(
            "public class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    let table = [
        ("TLE", java("while (true) {}"), "for (;;) {}"),
        ("TLE", java("Thread.sleep(1000000);"), "setInterval(() => {}, 10);"),
        (
            "OLE",
            java("while (true) System.out.print(new char[4096]);"),
            "console.log('x'.repeat(2e6));",
        ),
        (
            "MLE",
            java(
                "java.util.List<long[]> all = new java.util.ArrayList<>(); while (true) all.add(new long[99999]);",
            ),
            "for (const all = []; ; ) all.push(Buffer.alloc(1e6, 1));",
        ),
    ];
    side_by_side(table, |(verdict, java, node)| {
        let time = if verdict == "TLE" { "--time-limit=0.5" } else { "--time-limit=5" };
        // With one input, nothing is shrunk, which would mean waiting out the limit again.
        let input = concat!("--input=", env!("CARGO_MANIFEST_DIR"), "/examples/input.txt");
        let limits = [time, "--memory-limit=128", input];
        assert_found(&judge("Main.java", java, &limits), verdict, &[]);
        assert_found(&judge("a.js", node, &limits), verdict, &[]);
    });
}
