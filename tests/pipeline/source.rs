//! `examples/mine.py` from its failure to its repair. Its recorded copy plays stored recordings.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, fs};

use serde_json::{Value, json};

use super::fake::{Closure, FakeHost, input_of};
use crate::check::diagnose::Mistake;
use crate::check::host::{Host, Job, Program, Purpose, Recipe, Run};
use crate::check::recognise::Choice;
use crate::check::report::{Report, Style, json};
use crate::check::source::{Source, TextFile};
use crate::check::{Options, Subject, check, look_for_repair};
use crate::messages::Lang;
use crate::native::Computer;
use crate::problem::{Input, Problem};

const RECORDINGS: &str = "tests/pipeline/recordings.json";
const EARLY: &str = "gears[gear].rotate(direction)\n        pull(gear + step, -direction, step)";
const LATE: &str = "pull(gear + step, -direction, step)\n        gears[gear].rotate(direction)";

fn mine() -> String {
    fs::read_to_string("examples/mine.py").unwrap()
}

/// What a text prints, and whether that is under a harness.
type Behaviour = fn(&str, &Input, bool) -> String;

/// Of all edits, only the right one changes anything.
fn as_mine(text: &str, input: &Input, _: bool) -> String {
    if text.contains(LATE) { input.output() } else { Mistake::NeighboursTurnEarly.output(input) }
}

fn compile(recipe: &Recipe, behaviour: Behaviour) -> Arc<dyn Program> {
    let stored: BTreeMap<String, String> =
        serde_json::from_slice(&fs::read(RECORDINGS).unwrap()).unwrap();
    let (files, is_harnessed) = (recipe.files.clone(), recipe.purpose == Purpose::Harness);
    Arc::new(Closure(move |job: &Job| {
        let version = files.iter().find(|(name, _)| *name == format!("v{}.py", job.version));
        let stdout = behaviour(&version.unwrap_or(&files[0]).1, &input_of(job), is_harnessed);
        let log = stored.get(job.input).filter(|_| !job.recorder_settings.is_empty());
        Run { stdout, log: log.cloned().unwrap_or_default(), has_read: true, ..Run::default() }
    }))
}

fn host(behaviour: Behaviour) -> FakeHost {
    FakeHost {
        compile: Box::new(move |recipe| Some(compile(recipe, behaviour))),
        ..FakeHost::with_cores(1)
    }
}

fn solution(host: FakeHost, text: &str) -> Value {
    let source = Source::new("mine.py".as_ref(), &TextFile(text.into())).unwrap();
    let (subject, options) = (Ok(Subject::Source(source.into())), Options::default());
    let stated = (Problem::Boj14891, Choice::Stated);
    let mut finding = check(Arc::new(host), "mine.py".into(), subject, stated, &options);
    look_for_repair(&mut finding, &options, Duration::MAX).unwrap();
    let style = Style { lang: Lang::En, is_verbose: false, hides_repair: false };
    let report = json::render(&Report { findings: &[finding], skipped: &[], style });
    serde_json::from_str::<Value>(&report).unwrap()["solutions"][0].take()
}

#[test]
fn a_failure_is_shrunk_followed_blamed_on_its_line_and_repaired() {
    let found = solution(host(as_mine), &mine());
    let causes = found["causes"].as_array().unwrap().iter();
    assert_eq!(
        causes.map(|cause| json!([cause["id"], cause["lines"][0]])).collect::<Value>(),
        json!([["repair", 12], ["compared-after-turning", 12], ["neighbours-turn-early", 12]])
    );
    assert_eq!(found["counterexample"]["input"].as_str().unwrap().lines().count(), 6);
    assert_eq!(found["inside"]["variable"], "gears");
    let diff = found["repair"]["diff"].as_str().unwrap();
    assert!(
        diff.contains("+        pull(gear + step, -direction, step)\n         gears["),
        "{diff}"
    );
    assert_eq!(solution(FakeHost { cores: 3, ..host(as_mine) }, &mine()), found);
}

#[test]
fn no_answer_is_taken_on_a_harnesss_word() {
    fn wrong_at<const SCORE: u64>(_: &str, input: &Input, is_harnessed: bool) -> String {
        if !is_harnessed && input.score(&input.cases()[0]) == SCORE {
            "99".into()
        } else {
            input.output()
        }
    }
    let behaviours: [Behaviour; 4] = [wrong_at::<0>, wrong_at::<6>, wrong_at::<11>, wrong_at::<15>];
    for behaviour in behaviours {
        let found = solution(host(behaviour), &mine());
        assert_eq!(json!([found["verdict"], found["repair"]]), json!(["WA", null]));
    }
    let only_there = |_: &str, input: &Input, is_harnessed| {
        if is_harnessed { "99".into() } else { input.output() }
    };
    assert_eq!(solution(host(only_there), &mine())["verdict"], "AC");
}

#[test]
fn what_passes_only_under_a_harness_is_no_repair() {
    let behaviour = |text: &str, input: &Input, is_harnessed| {
        as_mine(if is_harnessed { text } else { "" }, input, false)
    };
    assert_eq!(solution(host(behaviour), &mine())["repair"], Value::Null);
}

#[test]
fn unconfined_a_source_that_could_do_harm_is_never_built_with_an_edit() {
    let unedited = |text: &str, input: &Input, _| {
        assert!(!text.contains("import shutil") || text.contains(EARLY), "{text}");
        as_mine(text, input, false)
    };
    let text = mine() + "import shutil\n";
    assert_eq!(
        solution(FakeHost { is_confined: false, ..host(unedited) }, &text)["repair"],
        Value::Null
    );
    assert!(solution(host(as_mine), &text)["repair"].is_object());
}

/// With `COGWHEEL_STORE=1`, it stores them anew.
#[test]
#[ignore = "needs Python"]
fn the_stored_recordings_are_like_pythons() {
    let native = Computer::new(1, None).host(true, |_| ());
    let logs = Arc::<Mutex<BTreeMap<String, String>>>::default();
    let taken = Arc::clone(&logs);
    let spy = move |recipe: &Recipe| -> Option<Arc<dyn Program>> {
        let (real, fake) = (native.build(recipe).unwrap().program?, compile(recipe, as_mine));
        let taken = Arc::clone(&taken);
        Some(Arc::new(Closure(move |job: &Job| {
            if job.recorder_settings.is_empty() {
                return fake.run(job).unwrap();
            }
            let run = real.run(job).unwrap();
            taken.lock().unwrap().insert(job.input.into(), run.log.clone());
            run
        })))
    };
    let live = solution(FakeHost { compile: Box::new(spy), ..FakeHost::with_cores(1) }, &mine());
    if env::var_os("COGWHEEL_STORE").is_some() {
        fs::write(RECORDINGS, serde_json::to_string_pretty(&*logs.lock().unwrap()).unwrap())
            .unwrap();
    }
    assert_eq!(solution(host(as_mine), &mine()), live);
}
