//! A check changes no file that the learner's own run would not, and runs no stranger.

use serde_json::{Value, json};

use crate::support::*;

/// A wrong program that calls a helper on an old log, with a sample's path in an unused constant.
fn assert_sample_survives(helper: &str) {
    let folder = TestFolder::new().with("sample.txt", CLEAN).with("old.log", "");
    let [log, sample] = ["old.log", "sample.txt"].map(|name| folder.path(name));
    let start = format!(
        "import os\nOLD_LOG = {:?}\nSAMPLE = {:?}\ndef tidy(path):\n    {helper}\ntidy(OLD_LOG)\n",
        log.display().to_string(),
        sample.display().to_string(),
    );
    let folder = folder.with("a.py", start + "print(99)\n");
    let report = folder.run(&["check", "a.py", "--repair", "20"]).out;
    assert!(sample.exists() && folder.read("sample.txt") == CLEAN, "{report}");
    assert!(report.contains("No repair was tried: line 5 could change a file"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_removes_a_file_is_not_run_with_edits() {
    assert_sample_survives("os.path.exists(path) and os.remove(path)");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_writes_a_file_is_not_run_with_edits() {
    assert_sample_survives("open(path, 'w').write('done')");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_that_shields_a_file_is_not_left_out() {
    let folder = TestFolder::new().with("sample.txt", CLEAN);
    let sample = folder.path("sample.txt");
    let source =
        format!("import os\nprint(1 // 0)\nos.remove({:?})\n", sample.display().to_string());
    let folder = folder.with("a.py", source);
    assert_eq!(folder.run(&["check", "a.py"]).code, 1);
    assert!(sample.exists());
}

#[test]
#[ignore = "needs gcc"]
fn a_pause_and_an_output_file_do_not_cost_the_repair() {
    let edits = [
        ("int k,", "freopen(\"output.txt\", \"w\", stdout); int k,"),
        ("return 0;", "system(\"pause\"); return 0;"),
        ("[0] * 8", "[0] * 7"),
    ];
    let folder = TestFolder::new().with("a.c", style("arrays.c", &edits));
    let solution = folder.run(&["check", "--json", "--repair=600", "a.c"]).solutions().remove(0);
    assert_eq!(solution["repair"]["lines"], json!([43]), "{solution:#}");
}

#[test]
#[cfg(unix)]
fn in_a_folder_a_script_that_only_mentions_the_puzzle_is_skipped_and_a_pipe_is_not_opened() {
    let folder = TestFolder::new()
        .with("study/count.py", "# Counts who has solved 14891; takes no input.\nprint(3)\n")
        .with("study/tidy.py", "# 14891\nimport os\nos.remove(input())\n");
    let pipe = folder.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::os::unix::fs::symlink(pipe, folder.path("study/14891.py")).unwrap();
    let mut check = folder.command(&["check", "--json", "study"]);
    let ran = finish(check.timeout(std::time::Duration::from_mins(2)));
    let skipped = json!([
        {"name": "study/count.py", "reason": "not-this-puzzle"},
        {"name": "study/tidy.py", "reason": "could-do-harm"},
    ]);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report, json!({"solutions": [], "skipped": skipped}));
}
