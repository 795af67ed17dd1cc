//! The trace as a page that plays it. The script is told what turned, and decides nothing.

use askama::Template;
use serde::Serialize;

use super::json::Gears;
use super::words;
use crate::messages::{Lang, say};
use crate::model::Gear;
use crate::trace::{Frame, Trace, sign};

#[derive(Template)]
#[template(path = "explain/web/replays.html")]
struct Page<'a> {
    lang: Lang,
    title: String,
    replays: Vec<Replay<'a>>,
}

/// One player, for a page that extends `page.html`.
#[derive(Template)]
#[template(path = "explain/web/replay.html")]
pub struct Replay<'a> {
    lang: Lang,
    title: String,
    only_score_differs: bool,
    script: Script<'a>,
}

/// What the page's script plays; `replay.js` has the same types.
#[derive(Serialize)]
struct Script<'a> {
    gears: Gears<'a>,
    /// The start, and then each move.
    scenes: Vec<Scene<'a>>,
    /// The scene at which the learner's gears or score first differ.
    parting: Option<usize>,
}

#[derive(Serialize)]
struct Scene<'a> {
    title: String,
    reason: String,
    score: u64,
    sum: String,
    turn: Option<Turn>,
    yours: Option<Yours<'a>>,
}

/// Gears `first..=last` turned, `first` by `way` and the others alternately.
#[derive(Serialize)]
struct Turn {
    driven: usize,
    first: usize,
    last: usize,
    way: i8,
}

#[derive(Serialize)]
struct Yours<'a> {
    turns: Vec<i8>,
    gears: Gears<'a>,
    sum: String,
}

impl<'a> Replay<'a> {
    pub fn new(trace: &'a Trace, lang: Lang) -> Self {
        let scene = |title, reason, gears: &[Gear], turn| {
            let (score, sum) =
                (trace.problem.score(gears), words::score(trace.problem, gears, lang));
            Scene { title, reason, score, sum, turn, yours: None }
        };
        let mut scenes = vec![scene(
            say!(lang, "page-start"),
            say!(lang, "page-start-reason"),
            trace.start(),
            None,
        )];
        for step in trace.steps() {
            let (first, last) = (step.turned.start, step.turned.end - 1);
            let turn = Turn { driven: step.driven.index, first, last, way: sign(step.turn(first)) };
            let reason = words::reasons(&step, lang).join(" ");
            scenes.push(scene(words::move_title(&step, lang), reason, step.after, Some(turn)));
        }
        let script = Script { gears: Gears(trace.start()), scenes, parting: None };
        Self { lang, title: words::case_title(trace, lang), only_score_differs: false, script }
    }

    pub fn of_rule(trace: &'a Trace, lang: Lang) -> Self {
        Self::new(trace, lang)
    }

    /// The right gears beside the learner's, whose program would give them this `score`.
    pub fn beside(
        trace: &'a Trace,
        frames: &'a [Frame],
        score: impl Fn(&[Gear]) -> u64,
        lang: Lang,
    ) -> Self {
        let mut replay = Self::new(trace, lang);
        let moved = frames.iter().map(|frame| (frame.turns.as_slice(), frame.gears.as_slice()));
        let states = std::iter::once((&[][..], trace.start())).chain(moved);
        for (scene, (turns, gears)) in replay.script.scenes.iter_mut().zip(states) {
            let (turns, sum) = (
                turns.iter().copied().map(sign).collect(),
                say!(lang, "score-plain", score = score(gears)),
            );
            scene.yours = Some(Yours { turns, gears: Gears(gears), sum });
        }
        let parting = trace.steps().zip(frames).find(|(step, frame)| step.after != frame.gears);
        replay.only_score_differs = parting.is_none();
        let (scene, remark) = match parting {
            Some((step, _)) => (step.number as usize, say!(lang, "page-parts-here")),
            None => (frames.len(), say!(lang, "page-score-parts")),
        };
        replay.script.parting = Some(scene);
        replay.script.scenes[scene].reason.insert_str(0, &(remark + " "));
        replay
    }
}

pub(super) fn render(traces: &[Trace], lang: Lang) -> String {
    let replays = traces.iter().map(|trace| Replay::new(trace, lang)).collect();
    Page { lang, title: say!(lang, "page-title"), replays }.to_string() + "\n"
}

/// The gear that the script copies and paints.
pub const BLANK_WHEEL: super::svg::Wheel = super::svg::Wheel(Gear::from_bits(0));

pub const SCRIPT: &str = include_str!("web/replay.js");
