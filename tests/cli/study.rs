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
