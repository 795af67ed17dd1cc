//! A study's result: the table, in the terminal and as Markdown.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::support::*;

const SILENT: &str = "fn main() {}\n";

#[test]
fn several_solutions_get_the_table_and_a_way_to_each_report() {
    let folder = TestFolder::new().with("kim.rs", SILENT).with("lee.rs", "fn main() {\n");
    let table = folder.run(&["check", "kim.rs", "lee.rs"]).out;
    assert!(table.lines().count() == 7 && table.contains("`cogwheel check FILE`"), "{table}");
    assert!(table.contains("and print it") && table.contains("lee.rs:1: "), "{table}");
    let whole = folder.run(&["check", "kim.rs", "lee.rs", "--verbose"]).out;
    assert!(whole.contains("kim.rs (boj-14891): WA") && whole.contains("lee.rs (boj-14891): CE"));
}

#[test]
#[cfg(unix)]
fn names_stay_text_in_the_markdown() {
    let names = ["a|b.x", "`<img src=x>` **@all** [a](b).x", "``\\|_c_.x", "d\ne.x"];
    let folder = names.iter().fold(TestFolder::new(), |folder, name| folder.with(name, ""));
    folder.run(&[&["check", "--report", "week3.md"][..], &names].concat());
    let markdown = folder.read("week3.md");
    let events: Vec<Event> = Parser::new_ext(&markdown, Options::ENABLE_TABLES).collect();
    let mut first_cells = Vec::new();
    for window in events.windows(4) {
        if let [Event::Start(Tag::TableRow), _, Event::Code(name), Event::End(_)] = window {
            first_cells.push(name.replace("\\n", "\n"));
        }
    }
    assert_eq!(first_cells, names, "{markdown}");
}

#[test]
fn a_report_replaces_only_one_that_nobody_has_edited() {
    for name in ["week3.md", "index.html"] {
        let folder = TestFolder::new().with("kim.rs", SILENT).with(name, "");
        for lang in ["ko", "en"] {
            assert_eq!(folder.run(&["check", "kim.rs", "--report", name, "--lang", lang]).code, 1);
        }
        let ours = folder.read(name);
        let row = "| `kim.rs` | boj-14891\\* | **WA** wrong answer |";
        assert!(ours.contains(if name == "week3.md" { row } else { "wrong answer" }), "{ours}");
        for theirs in ["Mine\n".into(), ours.replace("wrong answer", "late"), ours + "Mine\n"] {
            std::fs::write(folder.path(name), &theirs).unwrap();
            for mode in ["--verbose", "--watch"] {
                let ran = folder.run(&["check", "kim.rs", "--report", name, mode]);
                ran.refused("not overwritten");
                assert_eq!((ran.out.as_str(), &folder.read(name)), ("", &theirs));
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_recipe_for_github_actions_writes_the_summary_and_a_page_with_the_accepted_program() {
    let [recipe, korean] = ["docs/study.md", "docs/study.ko.md"]
        .map(|page| crate::manual::blocks(page, "yaml").remove(0));
    assert_eq!(recipe.replace("--lang en", "--lang ko"), korean);
    let right = edited("examples/boj_14891.rs", &[("fn score_of", "// <b>Lee's</b>\nfn score_of")]);
    let folder = TestFolder::new().with("kim/14891.rs", SILENT).with("lee/14891.rs", right);
    let steps = recipe.lines().filter_map(|line| Some(line.split_once("run: ")?.1));
    let script = steps.filter(|step| step.contains("table.md")).collect::<Vec<_>>().join("\n");
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", &script.replace("cogwheel", "\"$0\""), COGWHEEL]);
    finish(shell.env("GITHUB_STEP_SUMMARY", "summary").current_dir(folder.path(""))).ok();
    assert!(folder.read("summary").contains("1 of 2 accepted"));
    let line = "// &#60;b&#62;Lee&#39;s&#60;/b&#62;";
    assert!(folder.read("report.html").contains(line));
    folder.run(&["check", "lee", "--no-spoiler", "--report=report.html"]).ok();
    assert!(!folder.read("report.html").contains(line));
}

#[test]
fn the_second_report_is_refused_before_the_first_is_written() {
    let folder = TestFolder::new().with("kim.rs", SILENT).with("b.html", "Mine");
    folder.run(&["check", "kim.rs", "--report=a.md", "--report=b.html"]).refused("not overwritten");
    assert!(!folder.path("a.md").exists());
}
