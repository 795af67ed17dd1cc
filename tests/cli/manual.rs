//! What the READMEs and `--help` promise.

use std::fs;

use crate::support::*;

/// Runs each `$ cogwheel …` of the `console` blocks that is `wanted`. What is shown under it must
/// be the whole output, or its start and its end round a line with an ellipsis.
fn assert_transcripts(wanted: fn(&str) -> bool) {
    for readme in ["README.md", "README.ko.md"] {
        let text = fs::read_to_string(readme).unwrap();
        let blocks =
            text.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
        let examples = blocks.flat_map(|block| block.split("$ cogwheel ").skip(1));
        let examples: Vec<_> = examples
            .map(|example| example.split_once('\n').unwrap())
            .filter(|(line, _)| wanted(line))
            .collect();
        assert!(!examples.is_empty());
        for (line, shown) in examples {
            let copy = |folder: TestFolder, name| folder.with(name, fs::read(name).unwrap());
            let folder = ["examples/input.txt", "examples/mine.py"]
                .into_iter()
                .fold(TestFolder::new(), copy);
            let ran = folder.run(&line.split(' ').collect::<Vec<_>>());
            let matches = match shown.split_once(
                "…
",
            ) {
                Some((start, end)) => ran.out.starts_with(start) && ran.out.ends_with(end),
                None => ran.out == shown,
            };
            assert!(matches && ran.code < 2, "{readme}: {line}\n{}{}", ran.out, ran.err);
        }
    }
}

#[test]
fn the_readmes_show_real_output() {
    assert_transcripts(|line| !line.contains("mine.py"));
}

#[test]
#[ignore = "needs Python"]
fn the_readmes_show_a_real_check() {
    assert_transcripts(|line| line.contains("mine.py"));
}

#[test]
#[ignore = "needs Python"]
fn the_readmes_fix_mends_the_example() {
    let (turn, pull) = ("gears[gear].rotate(direction)", "pull(gear + step, -direction, step)");
    let [old, new] = [[turn, pull], [pull, turn]].map(|lines| lines.join("\n        "));
    assert_eq!(judge("mine.py", edited("examples/mine.py", &[(&old, &new)]), &[])["verdict"], "AC");
}

#[test]
fn the_readmes_pictures_are_what_the_product_draws() {
    for lang in ["en", "ko"] {
        let drawn =
            run(&["explain", "examples/input.txt", "--format", "svg", "--lang", lang], "").ok();
        assert_eq!(fs::read_to_string(format!("docs/example.{lang}.svg")).unwrap(), drawn);
    }
}

#[test]
fn every_command_has_an_example_in_its_help_and_is_completed() {
    let completions = run(&["completions", "bash"], "").ok();
    for command in ["solve", "explain", "check", "code", "gen", "completions"] {
        let help = run(&[command, "--help"], "").ok();
        assert!(help.split_once("Example").unwrap().1.contains(&format!("cogwheel {command} ")));
        assert!(completions.contains(&format!("cogwheel,{command})")));
    }
}

#[test]
fn the_lessons_working_is_what_explain_shows() {
    for (lesson, lang) in [("docs/lesson.md", "en"), ("docs/lesson.ko.md", "ko")] {
        let working =
            run(&["explain", "examples/input.txt", "--method", "recursive", "--lang", lang], "")
                .ok();
        let text = fs::read_to_string(lesson).unwrap();
        let blocks =
            text.split("```text\n").skip(1).map(|block| block.split("```").next().unwrap());
        let sums: Vec<&str> =
            blocks.flat_map(str::lines).filter(|line| line.contains(['=', '|'])).collect();
        assert!(sums.len() == 8 && sums.iter().all(|line| working.contains(line)), "{sums:?}");
    }
}
