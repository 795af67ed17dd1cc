//! Right programs on machines that are not like the judge's, and code that the judge would refuse.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value, json};

use crate::repair::repaired;
use crate::support::*;

/// Checks a source with these scripts first on PATH.
/// The temporary folder has a Korean name, as it has for a Korean user of Windows.
fn with_tools(tools: &[(&str, &str)], name: &str, source: &str) -> Value {
    let mut folder = TestFolder::new().with(name, source).with("홍 길동/mine", "");
    for (tool, script) in tools {
        let path = format!("bin/{tool}");
        folder = folder.with(&path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(folder.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    let mut check = folder.command(&["check", "--json", "--repair=0", name]);
    check.env("TMPDIR", folder.path("홍 길동"));
    finish(check.env("PATH", path).env_remove("CC").env_remove("CXX")).solutions().remove(0)
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_stub_or_a_stray_tool_on_path_is_passed_over() {
    let stub = "echo 'Install it from the store' >&2; exit 9";
    assert_eq!(
        with_tools(&[("python3", stub)], "a.py", &style("recursion.py", &[]))["verdict"],
        "AC"
    );
    let java =
        style("scans/Main.java", &[("println(ans)", "println(ans * Integer.getInteger(\"BOJ\"))")]);
    assert_eq!(with_tools(&[("javac", stub), ("java", stub)], "Main.java", &java)["verdict"], "AC");
}

/// A wrapper has no `java` beside it, so it is started for each build.
#[test]
#[ignore = "needs a JDK"]
fn a_javac_that_stays_says_what_a_new_one_does() {
    let wrapper = format!("PATH='{}' exec javac \"$@\"", std::env::var("PATH").unwrap());
    let source = edited("tests/programs/Main.java", &[("int score = 0", "int score = 점수")]);
    let [warm, new] = [&[][..], &[("javac", wrapper.as_str())]]
        .map(|tools| with_tools(tools, "풀이.java", &source));
    assert!(warm["diagnostics"].as_str().unwrap().starts_with("풀이.java:18: error"), "{warm:#}");
    assert_eq!(warm, new);
}

#[test]
#[ignore = "needs Python"]
fn a_python_shim_is_asked_once_and_from_the_users_folder() {
    let real = std::env::var("PATH").unwrap();
    let shim = format!("test -f a.py && mkdir asked && PATH='{real}' exec python3 \"$@\"; echo 99");
    assert_eq!(
        with_tools(&[("python3", &shim)], "a.py", &style("recursion.py", &[]))["verdict"],
        "AC"
    );
}

#[test]
#[ignore = "needs clang and libc++"]
fn a_compiler_like_apples_accepts_what_the_judges_does() {
    let apples = [("g++", "exec clang++ -stdlib=libc++ \"$@\"")];
    let narrowing =
        style("deques.cpp", &[("int ans = 0;", "register int ans{wheel[0].size() - 8};")]);
    assert_found(&with_tools(&apples, "a.cpp", &narrowing), "AC", &[]);

    let strict = [("gcc", "exec clang -Werror=implicit-function-declaration \"$@\"")];
    let undeclared = style("arrays.c", &[("rot[n] = d;", "rot[abs(n)] = d;")]);
    assert_found(&with_tools(&strict, "a.c", &undeclared), "AC", &[]);
}

#[test]
#[ignore = "needs g++, clang and libc++"]
fn what_only_clang_refuses_is_put_down_to_it() {
    let filled = "int main() {\nint n = 4;\nint plan[n] = {0};\n}";
    let solution = with_tools(&[("g++", "exec clang++ \"$@\"")], "a.cpp", filled);
    assert_eq!(cause_lines(&solution), json!([["clang-refuses", [3]], ["compile-error", [3]]]));
    assert_eq!(judge("a.cpp", filled, &[])["verdict"], "WA");
    assert_eq!(cause_lines(&judge("a.c", filled, &[])), json!([["compile-error", [3]]]));
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_like_mingw_8_is_given_no_korean_path_and_not_its_own_header() {
    let folder = TestFolder::new().with("bits/stdc++.h", "#error broken");
    let mingw = format!(
        "case \"$*\" in *길동*) exit 1; esac; exec c++ -U__GNUC__ -D__GNUC__=8 -isystem '{}' \"$@\"",
        folder.path("").display()
    );
    assert_found(&with_tools(&[("g++", &mingw)], "a.cpp", &style("deques.cpp", &[])), "AC", &[]);
}

#[test]
#[ignore = "needs gcc"]
fn a_crash_has_its_line_where_a_frame_names_no_folder() {
    let apples = [("gcc", "exec cc -fdebug-prefix-map=\"$PWD\"= \"$@\"")];
    let solution = with_tools(&apples, "a.c", "int main() {\n__builtin_abort();\n}");
    assert_eq!(cause(&solution, "crash").unwrap()["lines"], json!([2]), "{solution:#}");
}

#[test]
#[ignore = "needs Node"]
fn a_modules_crash_has_its_line() {
    let solution = with_tools(&[], "a.js", "import fs from 'fs';\nfs.nothing();");
    assert_eq!(cause(&solution, "crash").unwrap()["lines"], json!([2]), "{solution:#}");
    assert!(solution["diagnostics"].as_str().unwrap().starts_with("a.js:2"), "{solution:#}");
}

#[test]
#[ignore = "needs Node"]
fn node_reads_as_on_the_judge_whatever_the_users_settings() {
    let right = edited("tests/programs/right.js", &[("\"/dev/stdin\"", "'./dev/stdin'")]);
    let folder =
        TestFolder::new().with("a.js", right).with("package.json", r#"{"type": "module"}"#);
    let mut check = folder.command(&["check", "--json", "--repair=0", "a.js"]);
    check.env("TMPDIR", folder.path("")).env("FORCE_COLOR", "1");
    assert_found(&finish(&mut check).solutions()[0], "AC", &[]);
}

#[test]
#[ignore = "needs Python"]
fn a_declared_encoding_is_obeyed_as_python_would() {
    let source =
        format!("# -*- coding: cp949 -*-\n# 시계가 도는 방향\n{}", style("recursion.py", &[]));
    assert_found(&judge("a.py", encoding_rs::EUC_KR.encode(&source).0, &[]), "AC", &[]);
}

#[test]
#[ignore = "needs Python, patch and git"]
fn patch_and_git_both_apply_the_diff() {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let table = [
        ("\"a\" b.py", style("recursion.py", &[]).replace('\n', "\r")),
        ("a.py", style("recursion.py", &[("for i in range(4):", "for i in range(4):  # 점수")])),
    ];
    for (name, right) in table {
        let wrong = cp949(&right.replace("[0] == 1", "[1] == 1"));
        let (repair, mended) = repaired(name, &wrong);
        assert_eq!(mended, cp949(&right));
        let folder = TestFolder::new().with(name, wrong);
        let mut git = assert_cmd::Command::new("git");
        git.args(["apply", "-p0"]).current_dir(folder.path(""));
        finish(git.write_stdin(repair["diff"].as_str().unwrap())).ok();
        assert_eq!(fs::read(folder.path(name)).unwrap(), mended);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_sanitizer_build_that_hangs_is_run_once_and_blames_nothing() {
    let folder = TestFolder::new();
    let hang = format!(
        "#include <stdio.h>\n__attribute__((constructor)) static void hang(void) {{\n\
         FILE *log = fopen({:?}, \"a\"); fputs(\"run\", log); fclose(log); for (;;); }}",
        folder.path("log").display().to_string()
    );
    let folder = folder.with("hang.h", hang);
    let gcc = format!(
        "case \"$*\" in *-fsanitize*) set -- -include '{}' \"$@\"; esac; exec cc \"$@\"",
        folder.path("hang.h").display()
    );
    let wrong = style("arrays.c", &[("t[n][0] = last;", "t[n][1] = last;")]);
    assert_found(&with_tools(&[("gcc", &gcc)], "a.c", &wrong), "WA", &[]);
    assert_eq!(folder.read("log"), "run");
}

#[test]
#[ignore = "needs gcc and Python"]
fn what_a_blog_adds_and_what_the_judge_refuses_are_told_with_their_lines() {
    let pasted = style("recursion.py", &[("ans = 0", "# \u{a0}\nans\u{a0}= 0")]);
    assert_eq!(hint_lines(&judge("a.py", pasted, &[])), json!([["invisible-character", 30]]));
    let visual_studio = style("arrays.c", &[("scanf(\"%d\", &k)", "scanf_s(\"%d\", &k)")]);
    assert_eq!(hint_lines(&judge("a.c", &visual_studio, &[])), json!([["judge-refuses", 25]]));
    assert_found(&judge("a.c", format!("#define scanf_s scanf\n{visual_studio}"), &[]), "AC", &[]);
    assert_found(
        &judge("4013.py", format!("import sys\n{}", style("pointers-4013.py", &[])), &[]),
        "AC",
        &["judge-refuses"],
    );
}

#[test]
#[ignore = "needs Python"]
fn the_temporary_folder_may_be_behind_a_link_and_is_named_if_it_is_missing() {
    let folder = TestFolder::new().with("a.py", "1 / 0").with("private/tmp/mine", "");
    symlink(folder.path("private/tmp"), folder.path("tmp")).unwrap();
    let check = |temporary| {
        finish(
            folder
                .command(&["check", "--json", "--repair=0", "a.py"])
                .env("TMPDIR", folder.path(temporary)),
        )
        .solutions()
        .remove(0)
    };
    assert!(check("tmp")["diagnostics"].as_str().unwrap().contains("File \"a.py\", line 1"));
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
