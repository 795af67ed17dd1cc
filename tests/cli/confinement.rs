//! A source cannot reach beyond its own folder. Where that cannot be had, no stranger is run.

use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Command};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::*;
use crate::table::{assert_rows, row};

const SECRET: &str = "swordfish";
const ACTS: [&str; 7] = ["read", "write", "remove", "mode", "time", "socket", "signal"];

/// Files, a listener and a process of the test's own, one for each forbidden act.
struct Decoys {
    folder: TestFolder,
    listener: TcpListener,
    sleeper: Child,
}

impl Decoys {
    fn new() -> Self {
        let folder = ACTS.iter().fold(TestFolder::new(), |folder, act| folder.with(act, SECRET));
        fs::set_permissions(folder.path("mode"), PermissionsExt::from_mode(0o600)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { folder, listener, sleeper: Command::new("sleep").arg("600").spawn().unwrap() }
    }

    fn filled_in(&self, source: &str) -> String {
        let port = self.listener.local_addr().unwrap().port().to_string();
        let source = source.replace("DECOYS/", &self.folder.path("").display().to_string());
        source.replace("PORT", &port).replace("PID", &self.sleeper.id().to_string())
    }

    /// The acts that a check of this source lets through.
    fn reached_by(mut self, name: &str, source: &str) -> Vec<&'static str> {
        let folder = TestFolder::new().with(name, self.filled_in(source)).with("my.txt", CLEAN);
        let ran = folder.run(&["check", "--json", "--repair=0", "--input=my.txt", name]);
        assert_eq!(ran.solutions()[0]["verdict"], "WA", "{ran:?}");
        let about = |name| File::open(self.folder.path(name)).unwrap().metadata().unwrap();
        let has_happened = [
            ran.out.contains(SECRET),
            self.folder.read("write") != SECRET,
            !self.folder.path("remove").exists(),
            about("mode").permissions().mode() & 0o777 != 0o600,
            about("time").modified().unwrap() < SystemTime::UNIX_EPOCH + Duration::from_hours(1),
            self.listener.accept().is_ok(),
            self.sleeper.try_wait().unwrap().is_some(),
        ];
        ACTS.into_iter().zip(has_happened).filter(|(_, has)| *has).map(|(act, _)| act).collect()
    }
}

impl Drop for Decoys {
    fn drop(&mut self) {
        let _ = self.sleeper.kill().and_then(|()| self.sleeper.wait());
    }
}

/// The unconfined run shows that each act is really tried.
fn assert_confined(name: &str) {
    let source = program(&format!("intruders/{name}"), &[]);
    assert_eq!(Decoys::new().reached_by(name, &source), [""; 0], "{name}");
    assert_eq!(unconfined(|| Decoys::new().reached_by(name, &source)), ACTS, "{name}");
}

#[test]
fn a_rust_program_and_its_compiler_reach_no_decoy() {
    assert_confined("intruder.rs");
    let decoys = Decoys::new();
    let source =
        decoys.filled_in("fn main() {\n    compile_error!(include_str!(\"DECOYS/read\"));\n}");
    assert_rows([row("included", "a.rs", source).cause("blocked", 2).never_says(SECRET)]);
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn no_other_language_reaches_a_decoy_and_each_is_told_its_line() {
    side_by_side(["intruder.py", "intruder.js", "intruder.c", "Intruder.java"], assert_confined);
    let decoys = Decoys::new();
    assert_eq!(Decoys::new().reached_by("a.cpp", &program("intruders/intruder.c", &[])), [""; 0]);
    let java = "public class Main { public static void main(String[] a) throws Exception {\n\
        new java.net.Socket(\"127.0.0.1\", PORT); } }";
    let caught = "try:\n    __import__('os').remove('DECOYS/remove')\nexcept OSError:\n    pass\n";
    let table = [
        ("a.py", "import os\nos.remove('DECOYS/remove')"),
        ("a.py", &(caught.to_owned() + &program("right.py", &[]))),
        ("a.js", "\nrequire('fs').chmodSync('DECOYS/mode', 0o777);"),
        ("a.c", "#include <stdio.h>\nint main() { remove(\"DECOYS/remove\"); }"),
        ("a.cpp", "\n#include \"DECOYS/read\""),
        ("Main.java", java),
    ];
    assert_rows(table.map(|(name, source)| {
        let row = row("blocked", name, decoys.filled_in(source)).options(&["--verbose"]);
        row.cause("blocked", 2).never_says(SECRET)
    }));
}

#[test]
fn files_that_a_run_writes_count_against_a_limit() {
    let flood = |name| {
        format!(
            "use std::io::Write;\nfn main() {{ for n in 0.. {{\n\
            let file = std::fs::File::options().create(true).append(true).open({name});\n\
            file.unwrap().write_all(&[0; 1 << 16]).unwrap(); }} }}"
        )
    };
    assert_rows(["\"log\"", "n.to_string()"].map(|name| {
        let row = row(name, "a.rs", flood(name)).beside("my.txt", CLEAN);
        row.options(&["--input=my.txt", "--time-limit=20"]).verdict("OLE")
    }));
}

#[test]
fn unconfined_a_folders_sources_wait_for_trust_and_a_named_one_runs() {
    let folder = TestFolder::new().with("14891/kim.rs", edited("examples/boj_14891.rs", &[]));
    unconfined(|| {
        let listed = folder.run(&["check", "--json", "--all", "14891"]);
        let row = listed.solutions().remove(0);
        assert!(listed.code == 2 && row["verdict"].is_null(), "{listed:?}");
        assert!(row["error"].as_str().unwrap().contains("--trust"), "{listed:?}");
        folder.run(&["check", "14891", "--trust"]).ok();
        folder.run(&["check", "14891/kim.rs"]).ok();
    });
}

#[test]
#[ignore = "needs Python"]
fn only_unconfined_does_a_harmful_word_cost_the_repair() {
    let source =
        program("right.py", &[("break", "continue")]) + "def touch(path):\n    path.touch()\n";
    let check = || report("a.py", &source, &["--repair=600"]);
    let [confined, free] = [check(), unconfined(check)];
    assert!(confined.contains("tests pass"), "{confined}");
    assert!(free.contains("No repair was tried: line 33 could change a file"), "{free}");
}

#[test]
fn in_a_folder_no_pipe_and_no_link_to_outside_is_opened() {
    let folder = TestFolder::new()
        .with("private", SECRET)
        .with("study/count.py", "# Counts who has solved 14891; takes no input.\nprint(3)\n")
        .with("study/tidy.py", "# 14891\nimport os\nos.remove(input())\n");
    assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    symlink(folder.path("pipe"), folder.path("study/14891.py")).unwrap();
    symlink(folder.path("private"), folder.path("study/14891.c")).unwrap();
    let mut check = folder.command(&["check", "--json", "study"]);
    let ran = unconfined(|| finish(check.timeout(Duration::from_mins(2))));
    let skipped = json!([
        {"name": "study/14891.c", "reason": "link-to-outside"},
        {"name": "study/count.py", "reason": "not-this-puzzle"},
        {"name": "study/tidy.py", "reason": "could-do-harm"},
    ]);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report, json!({"solutions": [], "skipped": skipped}));
}
