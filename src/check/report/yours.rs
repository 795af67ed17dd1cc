//! The learner's row in the page's replay, if their gears were followed.

use super::causes::other_input;
use crate::check::diagnose::{Cause, Counterexample, Judgement, Urgency};
use crate::check::judge::Stage;
use crate::check::record::{Story, Turn};
use crate::explain::yours::{YourScene, YourTurn, Yours};
use crate::messages::terminal::{printable, shorten};
use crate::messages::{Lang, say};
use crate::problem::Case;
use crate::trace::Trace;

/// Of an output, a name or a gear, in a caption.
const LONGEST_QUOTE: usize = 32;

pub fn row(judgement: &Judgement, case: &Case, trace: &Trace, lang: Lang) -> Option<Yours> {
    let found = judgement.counterexample.as_ref()?;
    let (output, copy) = (output_for(trace, found), found.copy.is_some());
    let story = judgement.story.as_ref()?;
    let variable = shorten(&story.label, LONGEST_QUOTE);
    let label = say!(lang, "page-your-side", variable = variable, copy = copy);
    let mut scenes = seen(story, case, lang);

    let parting = remark_on_parting(&mut scenes, trace, lang);
    let last = scenes.len() - 1;
    if parting.is_none() {
        let has_blank = case.gears.iter().any(|gear| [0, u8::MAX].contains(&gear.bits()));
        scenes[last].remark = say!(lang, "page-gears-right", blank = has_blank);
    }
    for cause in causes_here(judgement).filter(|cause| !cause.is_echo) {
        let scene = match (cause.move_index, cause.stage) {
            (Some(index), _) => last.min(index + 1),
            (None, Some(Stage::Scoring)) => last,
            (None, _) if cause.kind.urgency() == Urgency::StopsTheProgram => last,
            (None, _) => parting.unwrap_or(last),
        };
        scenes[scene].blamed.extend(&cause.lines);
    }
    let printed = if output.is_empty() {
        say!(lang, "page-prints-nothing")
    } else {
        say!(lang, "page-prints", output = printable(shorten(&output, LONGEST_QUOTE)), copy = copy)
    };
    Some(Yours { label, scenes, parting, printed })
}

/// The case's own line, if each case has one, or else all of the output.
fn output_for(trace: &Trace, found: &Counterexample) -> String {
    let lines: Vec<&str> = found.examined_run().stdout.trim().lines().collect();
    match lines.get(trace.number as usize - 1) {
        Some(&line) if lines.len() == found.expected.lines().count() => line.into(),
        _ => lines.join(" ⏎ "),
    }
}

/// Those about the logic that this very input shows.
fn causes_here(judgement: &Judgement) -> impl Iterator<Item = &Cause> {
    let is_here = |cause: &&Cause| other_input(cause, judgement).is_none();
    judgement.causes.iter().filter(is_here).filter(|cause| {
        !cause.kind.is_wrapping() && cause.kind.urgency() != Urgency::BeforeSubmitting
    })
}

fn seen(story: &Story, case: &Case, lang: Lang) -> Vec<YourScene> {
    let scene = |gears: &[String]| YourScene { gears: gears.into(), ..YourScene::default() };
    let turn = |turn: &Turn| YourTurn {
        gear: turn.gear,
        way: turn.direction.sign(),
        lines: turn.lines.clone(),
    };
    let mut scenes = vec![scene(&story.start)];
    for made in &story.moves {
        let turns = made.turns.iter().map(turn).collect();
        scenes.push(YourScene { turns, ..scene(&made.gears) });
    }
    let (made, unseen) = (story.moves.len(), story.moves_skipped == 0);
    if made < case.moves.len() {
        let remark = if unseen {
            say!(lang, "page-unseen", number = made + 1)
        } else {
            say!(lang, "page-skipped", made = made, given = case.moves.len())
        };
        scenes.push(YourScene { remark, unseen, ..scene(story.before(made)) });
    }
    scenes
}

/// Finds the first scene with a wrong gear, or with a move that was not made.
fn remark_on_parting(scenes: &mut [YourScene], trace: &Trace, lang: Lang) -> Option<usize> {
    let states = [trace.start()].into_iter().chain(trace.steps().map(|step| step.after));
    for (number, (scene, right)) in scenes.iter_mut().zip(states).enumerate() {
        if !scene.remark.is_empty() {
            return Some(number);
        }
        let is_wrong = |&index: &usize| right[index].to_string() != scene.gears[index];
        if let Some(index) = (0..right.len()).find(is_wrong) {
            scene.remark = say!(
                lang,
                "page-parts-here",
                number = number,
                gear = index + 1,
                right = right[index],
                own = shorten(&scene.gears[index], LONGEST_QUOTE)
            );
            return Some(number);
        }
    }
    None
}
