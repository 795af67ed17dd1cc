//! The commands that the docs give without their output.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use pulldown_cmark::{Event, Parser};

use crate::manual::{blocks, pages};
use crate::support::*;
use crate::watch::Running;

/// Less their comments, and with a value for each word in capitals.
fn commands() -> BTreeSet<String> {
    let values = [
        ("FILE", "examples/input.txt"),
        ("NAME", "plain"),
        ("COMMAND", "check"),
        ("SHELL", "bash"),
        ("DIR", "cases"),
    ];
    let mut commands = BTreeSet::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let spans = Parser::new(&text).filter_map(|event| match event {
            Event::Code(code) => Some(code.to_string()),
            _ => None,
        });
        let scripts = blocks(&page, "sh").concat();
        for line in spans.chain(scripts.lines().map(String::from)) {
            let line = line.split('#').next().unwrap().trim().to_owned();
            commands.insert(values.iter().fold(line, |line, (word, own)| line.replace(word, own)));
        }
    }
    commands.retain(|line| line.starts_with("cogwheel "));
    commands
}

#[test]
#[ignore = "needs Python"]
fn every_command_in_the_docs_runs() {
    // These are only the commands' names.
    let mut commands = commands();
    commands.retain(|line| !["cogwheel check", "cogwheel gen"].contains(&line.as_str()));
    assert!(commands.len() > 20);
    side_by_side(commands, |line| {
        let (mine, input) = (edited("examples/mine.py", &[]), edited("examples/input.txt", &[]));
        let folder = ["mine.py", "bits.py", "examples/mine.py", "study/14891.py"]
            .into_iter()
            .fold(TestFolder::new(), |folder, name| folder.with(name, &mine))
            .with("examples/input.txt", &input)
            .with("mine.exe", "#!/bin/sh\necho 0\n");
        fs::set_permissions(folder.path("mine.exe"), fs::Permissions::from_mode(0o755)).unwrap();
        let words: Vec<&str> = line.split(' ').skip(1).take_while(|&word| word != ">").collect();
        if words.contains(&"--watch") {
            let mut watching = Running::start(folder, &words[1..]);
            watching.shows("Next: ", 1);
            watching.press_ctrl_c();
        } else {
            let ran = finish(folder.command(&words).write_stdin(input));
            // Every program here is wrong.
            assert_eq!(ran.code, i32::from(words[0] == "check"), "{line}: {ran:?}");
        }
    });
}
