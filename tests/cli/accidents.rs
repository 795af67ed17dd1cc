//! Programs that hang, flood, hog or leave children, written in the shell that every Unix has.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::support::*;

/// In the script, `$0` is a right solution.
fn check_script(folder: &TestFolder, script: &str, options: &[&str]) -> Value {
    let args = [&["check", "--json"], options, &["--", "sh", "-c", script, COGWHEEL]].concat();
    folder.run(&args).solutions().remove(0)
}

fn verdict(script: &str) -> Value {
    check_script(&TestFolder::new(), script, &["--time-limit", "0.5", "--memory-limit", "40"])["verdict"]
        .take()
}

fn assert_all_gone(pids: &str) {
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        let probe = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap();
        assert!(!probe.status.success(), "process {pid} is still there");
    }
}

#[test]
fn an_endless_loop_is_tle_even_in_a_child() {
    assert_eq!(verdict("while :; do :; done"), "TLE");
    assert_eq!(verdict("(while :; do :; done) & wait"), "TLE");
}

#[test]
fn an_endless_sleep_is_tle() {
    assert_eq!(verdict("sleep 1000"), "TLE");
}

#[test]
fn endless_output_is_ole() {
    assert_eq!(verdict("yes"), "OLE");
}

#[test]
fn endless_stderr_is_ole() {
    assert_eq!(check_script(&TestFolder::new(), "yes >&2", &[])["verdict"], "OLE");
}

#[test]
fn a_memory_hog_is_mle() {
    let solution = check_script(
        &TestFolder::new(),
        "x=a; while :; do x=$x$x; done",
        &["--memory-limit", "40"],
    );
    assert_eq!(solution["verdict"], "MLE");
}

#[test]
fn a_crash_is_re_even_after_the_right_answer() {
    let solution =
        check_script(&TestFolder::new(), "\"$0\"; echo last words >&2; kill -SEGV $$", &[]);
    assert!(solution["verdict"] == "RE" && solution["diagnostics"] == "last words\n");
}

#[test]
fn waiting_is_not_cpu_time_and_stderr_is_no_failure() {
    let script = "mkdir once && sleep 1; yes | head -c 200000 >&2; exec \"$0\"";
    assert_eq!(verdict(script), "AC");
}

#[test]
fn a_child_that_holds_stdout_is_no_failure_and_does_not_outlive_the_run() {
    let folder = TestFolder::new();
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script =
        format!("sleep 1000 & echo $! >>pids; {escape} sleep 1000 & echo $! >>pids; exec \"$0\"");
    assert_eq!(check_script(&folder, &script, &[])["verdict"], "AC");
    assert_all_gone(&folder.read("pids"));
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let folder = TestFolder::new().with("pids", "").with("tmp/mine", "");
    let script = "sleep 1000 & printf '%s\\n' $! $$ >>pids; wait";
    let mut check = Command::new(COGWHEEL);
    check
        .args(["check", "--time-limit", "100", "--", "sh", "-c", script])
        .current_dir(folder.path(""));
    let mut check = check.env("TMPDIR", folder.path("tmp")).stdout(Stdio::null()).spawn().unwrap();
    while folder.read("pids").is_empty() && check.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", "kill -INT $0", &check.id().to_string()]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    assert_all_gone(&folder.read("pids"));
    assert_eq!(std::fs::read_dir(folder.path("tmp")).unwrap().count(), 1);
}

#[test]
fn a_programs_output_cannot_steer_the_terminal() {
    let ran = finish(
        command(&["check", "--", "sh", "-c", r"printf '\033[2Jx'"]).env("CLICOLOR_FORCE", "1"),
    );
    assert!(ran.out.contains(r"\u{1b}[2Jx") && !ran.out.contains("\x1b[2J"));
}
