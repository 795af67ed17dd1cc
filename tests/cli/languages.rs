//! Each language, with sources as learners save them and the traps of its own.

use serde_json::Value;

use crate::support::*;
use crate::table::{assert_rows, row};

/// As a Korean Windows editor saves it.
fn cp949_crlf(source: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&source.replace('\n', "\r\n")).0.into()
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn a_source_is_read_however_it_was_saved_and_named() {
    let comments = [("c", "//"), ("cpp", "//"), ("js", "//"), ("py", "# coding: cp949\n#")];
    let korean = comments.map(|(extension, comment)| {
        let source = program(&format!("right.{extension}"), &[]);
        let source = cp949_crlf(&format!("{comment} 톱니바퀴를 돌린다 똠\n{source}"));
        row("CP949", &format!("내 풀이 $(x).{}", extension.to_uppercase()), source).accepted()
    });
    let renamed = |package, class| {
        program(
            "Main.java",
            &[("import", package), ("class Main", class), ("way == 1", "way == -1")],
        )
    };
    let java = [
        renamed("package boj.삼성;\nimport", "class 톱니바퀴").into_bytes(),
        cp949_crlf(&renamed("package 백준;\nimport", "class BOJ_14891")),
    ];
    let java = java.map(|source| {
        row("any package", "a.java", source)
            .cause("java-main-class", None)
            .cause("direction-reversed", None)
    });
    let korean_class = cp949_crlf(&program("Main.java", &[("class Main", "class 톱니")]));
    let pasted = style("recursion.py", &[("ans = 0", "# \u{a0}\nans\u{a0}= 0")]);
    assert_rows(
        korean.into_iter().chain(java).chain([
            row("a byte order mark", "풀이.java", format!("\u{feff}{}", program("Main.java", &[])))
                .accepted(),
            row("a name in CP949", "a.py", cp949_crlf("톱니 = 1\n")).cause("source-encoding", 1),
            row("a class in CP949", "a.java", korean_class)
                .says("Next: a.java:4: Save the file as UTF-8."),
            row("from a blog", "a.py", pasted).cause("invisible-character", 30),
        ]),
    );
}

#[test]
#[ignore = "needs gcc and g++ with their sanitizers, Python and Node"]
fn each_languages_traps_are_told() {
    let deep = "const depth = (n) => (n ? 1 + depth(n - 1) : 0); console.log(depth(300000));";
    let overrun = [
        ("int top[4];", "int top[4], weights[3] = {1, 2, 4};"),
        ("== '1') << i", "== '1') * weights[i + moves + 1]"),
    ];
    let drift = [
        ("(top[i] + 8 - plan[i]) % 8", "top[i] - plan[i]"),
        ("[(top[gear] + place) % 8]", ".at((top[gear] + 16 + place) % 8)"),
    ];
    let visual_studio = style("arrays.c", &[("scanf(\"%d\", &k)", "scanf_s(\"%d\", &k)")]);
    let with_sys = format!("import sys\n{}", style("pointers-4013.py", &[]));
    assert_rows([
        row("only the longest train", "15662.py", program("recursive_15662.py", &[]))
            .cause("recursion-depth", None)
            .has("/stage", Value::Null),
        row("the judge's stack", "a.js", deep).has("/counterexample/actual", "300000\n"),
        row("outside an array", "my.cpp", program("right.cpp", &overrun))
            .cause("undefined-behaviour", 22)
            .tells("index 3 out of bounds"),
        row("a negative index", "a.cpp", program("right.cpp", &drift)).says("goes 17 steps"),
        row("Visual Studio", "a.c", &visual_studio).cause("judge-refuses", 25),
        row("its usual cure", "a.c", format!("#define scanf_s scanf\n{visual_studio}")).accepted(),
        row("SWEA has no sys", "4013.py", with_sys).verdict("AC").cause("judge-refuses", 1),
    ]);
}

#[test]
#[ignore = "needs a JDK, Python and Node"]
fn the_limits_hold_for_each_runtime() {
    let java = |body| {
        format!(
            "public class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    let java_hog = "java.util.List<long[]> all = new java.util.ArrayList<>(); \
        while (true) all.add(new long[99999]);";
    // Its time runs out first.
    let slow_hog = "import time\nall = [b'x' * 10**8]\nwhile time.process_time() < 0.7: pass\n\
        while True: all.append(b'x' * 10**7)";
    let table = [
        ("TLE", "0.5", "Main.java", java("while (true) {}")),
        ("TLE", "0.5", "Main.java", java("Thread.sleep(1000000);")),
        ("OLE", "5", "Main.java", java("while (true) System.out.print(new char[4096]);")),
        ("MLE", "5", "Main.java", java(java_hog)),
        ("TLE", "0.5", "a.js", "for (;;) {}".into()),
        ("TLE", "0.5", "a.js", "setInterval(() => {}, 10);".into()),
        ("OLE", "5", "a.js", "console.log('x'.repeat(2e6));".into()),
        ("MLE", "5", "a.js", "for (const all = []; ; ) all.push(Buffer.alloc(1e6, 1));".into()),
        ("MLE", "0.5", "a.py", slow_hog.into()),
    ];
    assert_rows(table.map(|(verdict, seconds, name, source)| {
        // With one input, nothing is shrunk, which would mean waiting out the limit again.
        let options = ["--time-limit", seconds, "--memory-limit=150", "--input=my.txt"];
        row(&source, name, &source).beside("my.txt", CLEAN).options(&options).verdict(verdict)
    }));
}
