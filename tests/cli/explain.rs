use serde_json::{Value, json};
use textwrap::core::display_width;

use crate::support::*;

fn example(options: &[&str]) -> String {
    run(&[&["explain", "examples/input.txt"], options].concat(), "").ok()
}

#[test]
fn text_and_picture_are_as_recorded() {
    insta::assert_snapshot!("text-en", example(&[]));
    insta::assert_snapshot!("text-ko", example(&["--lang", "ko"]));
    insta::assert_snapshot!("svg", example(&["--format", "svg"]));
}

#[test]
fn each_method_adds_its_own_working() {
    let plain = example(&[]);
    let workings = METHODS[1..].iter().map(|method| {
        let text = example(&["--method", method]);
        let added: Vec<&str> =
            text.lines().filter(|line| !plain.lines().any(|other| other == *line)).collect();
        format!("{method}\n{}\n", added.join("\n"))
    });
    insta::assert_snapshot!("workings", workings.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_long_train_shows_the_gears_near_the_action_within_80_columns() {
    for shape in ["random", "locked"] {
        let input =
            run(&["gen", "--seed", "1", "--gears", "1000", "--moves", "2", "--shape", shape], "")
                .ok();
        for (method, lang) in
            METHODS.into_iter().flat_map(|method| [(method, "en"), (method, "ko")])
        {
            let text = run(&["explain", "--method", method, "--lang", lang], input.as_str()).ok();
            assert!(
                text.lines().count() < 200 && text.lines().all(|line| display_width(line) <= 80),
                "{text}"
            );
            if (method, lang) == ("auto", "en") {
                insta::assert_snapshot!(format!("long-{shape}"), text);
            }
        }
    }
}

#[test]
fn json_gives_each_turn_and_the_gears_after_it() {
    let input = format!("{CLEAN}00100000 00000000 00000000 00000001 1 2 1");
    let json: Value =
        serde_json::from_str(&run(&["explain", "--format", "json", "--case", "2"], input).ok())
            .unwrap();
    let step = json!({"gear": 2, "direction": 1, "turns": [-1, 1, 0, 0], "gears": ["01000000", "00000000", "00000000", "00000001"]});
    let case = json!({"gears": ["00100000", "00000000", "00000000", "00000001"], "score": 0, "steps": [step]});
    assert_eq!(json, json!({"problem": "boj-14891", "cases": [case]}));
}

#[test]
fn the_extension_picks_the_format() {
    let folder = TestFolder::new().with("in.txt", CLEAN);
    for (name, start) in
        [("a.svg", "<svg"), ("a.HTML", "<!doctype"), ("a.json", "{"), ("a.txt", "Teeth")]
    {
        folder.run(&["explain", "in.txt", "-o", name]).ok();
        assert!(folder.read(name).starts_with(start));
    }
    folder.run(&["explain", "in.txt", "-o", "a.png"]).refused("--format");
}

#[test]
fn a_failed_run_leaves_the_output_file_as_it_was() {
    let long = run(&["gen", "--seed", "1", "--moves", "201"], "").ok();
    let folder =
        TestFolder::new().with("old.svg", "mine").with("long.txt", long).with("in.txt", CLEAN);
    let folder = folder.with("bad.txt", format!("{CLEAN}{}", &CLEAN[1..]));
    folder.run(&["explain", "long.txt", "-o", "old.svg"]).refused("use --format html");
    folder.run(&["explain", "bad.txt", "-o", "old.svg"]).refused("line 9");
    folder
        .run(&["explain", "in.txt", "--case", "2", "-o", "old.svg"])
        .refused("there is no case 2");
    folder.run(&["explain", "in.txt", "-o", "./in.txt"]).refused("not overwritten");
    folder.run(&["explain", "in.txt", "-o", "no/folder.svg"]).refused("cannot write");
    assert_eq!([folder.read("old.svg"), folder.read("in.txt")], ["mine", CLEAN]);
}

#[test]
fn only_a_file_that_cogwheel_wrote_is_replaced() {
    for name in ["a.svg", "a.html", "a.json", "a.txt"] {
        let folder = TestFolder::new().with("in.txt", CLEAN);
        folder.run(&["explain", "in.txt", "-o", name, "--moves=1"]).ok();
        let first = folder.read(name);
        folder.run(&["explain", "in.txt", "-o", name]).ok();
        assert_ne!(folder.read(name), first);
        for theirs in ["{\"mine\": 1}".into(), first + "Mine\n"] {
            std::fs::write(folder.path(name), &theirs).unwrap();
            folder.run(&["explain", "in.txt", "-o", name]).refused("not overwritten");
            assert_eq!(folder.read(name), theirs);
        }
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = TestFolder::new().with("in.txt", CLEAN).with("kept.html", "mine");
    let mut permissions = folder.path("kept.html").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("kept.html"), permissions).unwrap();
    folder.run(&["explain", "in.txt", "-o", "kept.html"]).refused("read-only");
    folder.run(&["check", "--report", "kept.html", "--", COGWHEEL]).refused("read-only");
    assert_eq!(folder.read("kept.html"), "mine");
}

#[test]
#[cfg(unix)]
fn no_redirection_or_link_makes_the_output_destroy_a_file() {
    let folder =
        TestFolder::new().with("in.txt", CLEAN).with("log", "earlier\n").with("a.rs", "mine");
    let shell = |script: &str| {
        let mut shell = assert_cmd::Command::new("sh");
        finish(shell.args(["-c", script, COGWHEEL]).env("LC_ALL", "C").current_dir(folder.path("")))
    };
    shell(r#""$0" explain -o in.txt < in.txt"#).refused("not overwritten");
    shell(r#"ln in.txt twin.txt; "$0" explain in.txt -o twin.txt"#).refused("not overwritten");
    shell(r#"ln -s a.rs a.html; "$0" check a.rs --report a.html"#).refused("not overwritten");
    shell(r#""$0" explain in.txt --format json -o /dev/stdout >> log"#).ok();
    shell(r#""$0" explain in.txt --format json -o /dev/fd/3 3>> log"#).ok();
    assert_eq!([folder.read("in.txt"), folder.read("a.rs")], [CLEAN, "mine"]);
    assert!(
        folder.read("log").starts_with("earlier\n{") && folder.read("log").lines().count() == 3
    );
}

#[test]
fn a_part_of_a_long_case_starts_from_the_gears_that_the_earlier_moves_leave() {
    let long = run(&["gen", "--seed", "1", "--moves", "300"], "").ok();
    let explain = |options: &[&str]| run(&[&["explain"], options].concat(), long.as_str());
    let case = |options: &[&str]| {
        serde_json::from_str::<Value>(&explain(options).ok()).unwrap()["cases"][0].take()
    };
    let (whole, part) = (case(&["--format=json"]), case(&["--format=json", "--moves=250-252"]));
    assert_eq!(part["gears"], whole["steps"][248]["gears"]);
    assert_eq!(part["steps"].as_array().unwrap()[..], whole["steps"].as_array().unwrap()[249..252]);
    let picture = explain(&["--format=svg", "--moves=250-252"]).ok();
    assert!(picture.contains("Move 250:") && picture.contains("After move 252, with more to come"));
    explain(&["--moves=299-301"]).refused("last move is number 300");
    explain(&["--moves=3-2"]).refused("as in 3-7");
}

#[test]
fn a_range_of_moves_may_be_written_as_the_korean_heading_writes_it() {
    let part = |range| run(&["explain", "--moves", range], CLEAN).ok();
    assert_eq!(part("2~3"), part("2-3"));
}
