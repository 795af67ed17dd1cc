//! What the READMEs, the docs and `--help` promise.

use std::fs;
use std::path::Path;

use pulldown_cmark::{Event, Parser, Tag};

use crate::code::{STEPS, code};
use crate::support::*;

const LESSONS: [&str; 2] = ["docs/lesson.md", "docs/lesson.ko.md"];

pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let opening = format!("```{language}\n");
    text.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

pub fn pages() -> Vec<String> {
    let files =
        [".", "docs", "docs/reference"].into_iter().flat_map(|own| fs::read_dir(own).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|own| own == "md"));
    pages.map(|path| path.display().to_string()).collect()
}

/// Runs each `$ cogwheel …` of the `console` blocks that is `wanted`. What is shown under it must
/// be the whole output, or its start and its end round a line with an ellipsis.
fn assert_transcripts(wanted: fn(&str) -> bool) {
    let mut count = 0;
    for page in pages() {
        let blocks = blocks(&page, "console");
        let examples = blocks.iter().flat_map(|block| block.split("$ cogwheel ").skip(1));
        let examples: Vec<_> = examples
            .map(|example| example.split_once('\n').unwrap())
            .filter(|(line, _)| wanted(line))
            .collect();
        count += examples.len();
        for (line, shown) in examples {
            let copy = |folder: TestFolder, name| folder.with(name, fs::read(name).unwrap());
            let folder = ["examples/input.txt", "examples/mine.py"]
                .into_iter()
                .fold(TestFolder::new(), copy);
            let ran = folder.run(&line.split(' ').collect::<Vec<_>>());
            let said = ran.out + &ran.err;
            let matches = match shown.split_once("…\n") {
                Some((start, end)) => said.starts_with(start) && said.ends_with(end),
                None => said == shown,
            };
            assert!(matches && ran.code < 2, "{page}: {line}\n{said}");
        }
    }
    assert!(count >= 4);
}

#[test]
fn the_docs_show_real_output() {
    assert_transcripts(|line| !line.contains("mine.py"));
}

#[test]
#[ignore = "needs Python"]
fn the_readmes_and_the_guides_show_a_real_check() {
    assert_transcripts(|line| line.contains("mine.py"));

    let mine = fs::read_to_string("examples/mine.py").unwrap();
    let mut lines: Vec<&str> = mine.lines().collect();
    // The guide says to move line 12 below line 13.
    lines.swap(11, 12);
    assert_eq!(judge("mine.py", lines.join("\n"), &[])["verdict"], "AC");

    let manual = fs::read_to_string("docs/reference/json.md").unwrap();
    let solution = judge("mine.py", mine, &["--repair=60"]);
    for object in ["", "/counterexample", "/causes/0", "/inside", "/repair"] {
        for key in solution.pointer(object).unwrap().as_object().unwrap().keys() {
            assert!(manual.contains(&format!("`{key}`")), "{key}");
        }
    }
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
fn the_lessons_sums_line_up_and_are_right() {
    for lesson in LESSONS {
        let text = fs::read_to_string(lesson).unwrap();
        let lines: Vec<&str> = text.lines().collect();
        let sums: Vec<_> = lines.windows(3).filter(|sum| sum[2].starts_with("= ")).collect();
        assert_eq!(sums.len(), 5);
        for sum in sums {
            let end = sum[2][2..].trim_start().split(' ').next().unwrap();
            let end = sum[2].find(end).unwrap() + end.len();
            let [value, mask, result] =
                [0, 1, 2].map(|row| u16::from_str_radix(sum[row][1..end].trim_start(), 2).unwrap());
            assert_eq!(if sum[1].starts_with('&') { value & mask } else { value | mask }, result);
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_exercise_is_told_of_a_blank_until_all_are_filled() {
    let answers = [
        "(left >> 5 & 1) ^ (right >> 1 & 1)",
        "(gear >> 1) | ((gear & 1) << 7)",
        "((gear << 1) & 0b11111111) | (gear >> 7)",
    ];
    let [english, korean] = LESSONS.map(|lesson| blocks(lesson, "python").remove(0));
    assert_eq!(english.replace("section 3", "3절").replace("section 4", "4절"), korean);
    let mut program = english;
    for answer in answers {
        let line = judge("bits.py", &program, &[])["causes"][0]["lines"][0].as_u64().unwrap();
        assert!(program.lines().nth(line as usize - 1).unwrap().contains("___"));
        program = program.replacen("___", answer, 1);
    }
    assert_eq!(judge("bits.py", program, &[])["verdict"], "AC");
}

#[test]
fn each_problems_example_is_one_that_its_judge_could_send_and_has_the_right_answer() {
    for page in ["docs/problem.md", "docs/problem.ko.md"] {
        let blocks = blocks(page, "text");
        assert_eq!(blocks.len(), 2 * PROBLEMS.len());
        assert_eq!(blocks[0], fs::read_to_string("examples/input.txt").unwrap());
        for (example, problem) in blocks.chunks(2).zip(PROBLEMS) {
            let answer = run(&["solve", "--strict", "--problem", problem], example[0].as_str());
            assert_eq!(answer.ok(), example[1]);
        }
    }
}

#[test]
fn the_first_lessons_answers_are_the_steps_that_code_prints() {
    for (page, lang) in [("docs/first-lesson.md", "en"), ("docs/first-lesson.ko.md", "ko")] {
        let steps = STEPS.map(|step| code(&format!("--step={step}"), "python", "boj-14891", lang));
        assert_eq!(blocks(page, "python"), steps);
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for page in pages() {
        for event in Parser::new(&fs::read_to_string(&page).unwrap()) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            let (file, wanted) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let own = Path::new(&page);
            let target = if file.is_empty() { own.into() } else { own.with_file_name(file) };
            assert!(file.starts_with("http") || target.exists(), "{page}: {dest_url}");
            if !wanted.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|heading| anchor(heading) == wanted), "{page}: {dest_url}");
            }
        }
    }
}
