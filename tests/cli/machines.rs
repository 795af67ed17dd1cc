//! Right programs on machines that are not like the judge's.

use std::os::unix::fs::symlink;

use crate::support::*;
use crate::table::{assert_rows, row};

#[test]
#[ignore = "needs a JDK, Python and Node"]
fn stubs_shims_and_settings_change_no_verdict() {
    let stub = "echo 'Install it from the store' >&2; exit 9";
    let real = std::env::var("PATH").unwrap();
    let shim = format!("test -f a.py && mkdir asked && PATH='{real}' exec python3 \"$@\"; echo 99");
    let python = style("recursion.py", &[]);
    let java =
        style("scans/Main.java", &[("println(ans)", "println(ans * Integer.getInteger(\"BOJ\"))")]);
    let node = program("right.js", &[("\"/dev/stdin\"", "'./dev/stdin'")]);
    assert_rows([
        row("a stub", "a.py", &python).tool("python3", stub).accepted(),
        row("two stubs", "Main.java", java).tool("javac", stub).tool("java", stub).accepted(),
        row("asked once, from here", "a.py", &python).tool("python3", &shim).accepted(),
        row("a package", "a.js", node)
            .beside("홍 길동/package.json", r#"{"type": "module"}"#)
            .accepted(),
        row("a module", "a.js", "import fs from 'fs';\nfs.nothing();").cause("crash", 2),
    ]);
}

/// A wrapper has no `java` beside it, so it is started for each build.
#[test]
#[ignore = "needs a JDK"]
fn a_javac_that_stays_says_what_a_new_one_does() {
    let wrapper = format!("PATH='{}' exec javac \"$@\"", std::env::var("PATH").unwrap());
    let refused =
        || row("", "풀이.java", program("Main.java", &[("int score = 0", "int score = 점수")]));
    let [warm, new] =
        [refused(), refused().tool("javac", &wrapper)].map(|row| row.run(&["--json"]).out);
    assert!(warm.contains("풀이.java:18: error"), "{warm}");
    assert_eq!(warm, new);
}

#[test]
#[ignore = "needs gcc, g++, clang and libc++"]
fn other_compilers_give_the_judges_verdict() {
    let narrowing =
        style("deques.cpp", &[("int ans = 0;", "register int ans{wheel[0].size() - 8};")]);
    let undeclared = style("arrays.c", &[("rot[n] = d;", "rot[abs(n)] = d;")]);
    let filled = "int main() {\nint n = 4;\nint plan[n] = {0};\n}";
    let mingw =
        "case \"$*\" in *길동*) exit 1; esac; mkdir -p own/bits; echo '#error' >own/bits/stdc++.h
        exec c++ -U__GNUC__ -D__GNUC__=8 -isystem own \"$@\"";
    let hanging = "echo '__attribute__((constructor)) static void hang(void) { for (;;); }' >hang.h
        case \"$*\" in *-fsanitize*) set -- -include hang.h \"$@\"; esac; exec cc \"$@\"";
    assert_rows([
        row("Apple's", "a.cpp", narrowing)
            .tool("g++", "exec clang++ -stdlib=libc++ \"$@\"")
            .accepted(),
        row("a strict one", "a.c", undeclared)
            .tool("gcc", "exec clang -Werror=implicit-function-declaration \"$@\"")
            .accepted(),
        row("only Clang refuses", "a.cpp", filled)
            .tool("g++", "exec clang++ \"$@\"")
            .cause("clang-refuses", 3),
        row(
            "Clang names no header",
            "a.cpp",
            "#include <string>\nusing namespace std;\nvector<int> v;",
        )
        .tool("g++", "exec clang++ \"$@\"")
        .tells("`<vector>`"),
        row("g++ takes it", "a.cpp", filled).verdict("WA"),
        row("gcc does not", "a.c", filled).cause("compile-error", 3).no_cause("clang-refuses"),
        row("MinGW 8", "a.cpp", style("deques.cpp", &[])).tool("g++", mingw).accepted(),
        row("frames with no folder", "a.c", "int main() {\n__builtin_abort();\n}")
            .tool("gcc", "exec cc -fdebug-prefix-map=\"$PWD\"= \"$@\"")
            .cause("crash", 2),
        row(
            "sanitizers that hang",
            "a.c",
            style("arrays.c", &[("t[n][0] = last;", "t[n][1] = last;")]),
        )
        .tool("gcc", hanging)
        .verdict("WA")
        .no_cause("undefined-behaviour"),
    ]);
}

#[test]
fn the_temporary_folder_may_be_behind_a_link_and_is_named_if_it_is_missing() {
    let folder =
        TestFolder::new().with("a.rs", "fn main() { panic!() }").with("private/tmp/mine", "");
    symlink(folder.path("private/tmp"), folder.path("tmp")).unwrap();
    let check = |temporary| {
        finish(
            folder
                .command(&["check", "--json", "--repair=0", "a.rs"])
                .env("TMPDIR", folder.path(temporary)),
        )
        .solutions()
        .remove(0)
    };
    assert!(check("tmp")["diagnostics"].as_str().unwrap().contains("at a.rs:1"));
    assert!(
        check("gone")["error"].as_str().unwrap().starts_with("cannot use the temporary folder")
    );
}

#[test]
fn a_command_is_found_in_the_current_folder() {
    let folder = TestFolder::new();
    symlink(COGWHEEL, folder.path("mine.exe")).unwrap();
    folder.run(&["check", "--", "mine.exe"]).ok();
}

#[test]
fn under_nohup_a_hangup_does_not_stop_the_check() {
    let mut nohup = assert_cmd::Command::new("nohup");
    finish(nohup.args([
        COGWHEEL,
        "check",
        "--",
        "sh",
        "-c",
        "kill -HUP $PPID; exec \"$0\"",
        COGWHEEL,
    ]))
    .ok();
}
