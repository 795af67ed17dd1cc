//! The trace as a page that plays it. The script is told what turned, and decides nothing.

use askama::Template;
use serde::Serialize;

use super::json::Gears;
use super::svg::{PITCH, Wheel};
use super::words;
use crate::messages::{Lang, say};
use crate::model::Gear;
use crate::trace::{Frame, Trace, sign};

/// Without scripts, this many gears are drawn.
const STILL_GEARS: usize = 8;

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
    trace: &'a Trace,
    title: String,
    /// There the right gears are labelled as such, lest they be taken for the learner's.
    is_in_report: bool,
    takes_focus: bool,
    script: Script<'a>,
}

/// What the page's script plays; `timeline.js` has the same types.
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
    /// What is said while the teeth are compared, and what once the gears have turned.
    reason: String,
    result: String,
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
    fn new(trace: &'a Trace, lang: Lang) -> Self {
        let scene = |title, [reason, result]: [String; 2], gears: &[Gear], turn| {
            let (score, sum) =
                (trace.problem.score(gears), words::score(trace.problem, gears, lang));
            Scene { title, reason, result, score, sum, turn, yours: None }
        };
        let sentences = [String::new(), say!(lang, "page-start-reason")];
        let mut scenes = vec![scene(say!(lang, "page-start"), sentences, trace.start(), None)];
        for step in trace.steps() {
            let (first, last) = (step.turned.start, step.turned.end - 1);
            let turn = Turn { driven: step.driven.index, first, last, way: sign(step.turn(first)) };
            let result = say!(
                lang,
                "page-result",
                first = first + 1,
                last = last + 1,
                count = step.turned.len()
            );
            let sentences = [words::reasons(&step, lang).join(" "), result];
            scenes.push(scene(words::move_title(&step, lang), sentences, step.after, Some(turn)));
        }
        // Only the last score is the answer.
        let unfinished = scenes.len() - usize::from(trace.moves_left_out[1] == 0);
        for scene in &mut scenes[..unfinished] {
            scene.sum = say!(lang, "page-score-so-far", score = scene.score);
        }
        let script = Script { gears: Gears(trace.start()), scenes, parting: None };
        let title = words::case_title(trace, lang);
        Self { lang, trace, title, is_in_report: false, takes_focus: false, script }
    }

    /// The right gears alone, where the learner's are not known.
    pub fn of_rule(trace: &'a Trace, lang: Lang) -> Self {
        Self { is_in_report: true, ..Self::new(trace, lang) }
    }

    fn answer(&self) -> Option<String> {
        let is_finished = self.trace.moves_left_out[1] == 0;
        is_finished.then(|| say!(self.lang, "page-answer", score = self.trace.score()))
    }

    fn first_wheels(&self) -> Vec<Wheel> {
        self.trace.start().iter().take(STILL_GEARS).copied().map(Wheel).collect()
    }

    /// The right gears beside the learner's, whose program would give them this `score`.
    pub fn beside(
        trace: &'a Trace,
        frames: &'a [Frame],
        score: impl Fn(&[Gear]) -> u64,
        lang: Lang,
    ) -> Self {
        let mut replay = Self::of_rule(trace, lang);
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
        let (scene, remark) = match parting {
            Some((step, _)) => (step.number as usize, say!(lang, "page-parts-here")),
            None => (frames.len(), say!(lang, "page-score-parts")),
        };
        replay.script.parting = Some(scene);
        replay.script.scenes[scene].result.insert_str(0, &(remark + " "));
        replay
    }
}

pub(super) fn render(traces: &[Trace], lang: Lang) -> String {
    // A lone player is all that the keys could be for.
    let takes_focus = traces.len() == 1;
    let replays =
        traces.iter().map(|trace| Replay { takes_focus, ..Replay::new(trace, lang) }).collect();
    Page { lang, title: say!(lang, "page-title"), replays }.to_string() + "\n"
}

/// The gear that the script copies and paints.
pub const BLANK_WHEEL: Wheel = Wheel(Gear::from_bits(0));

/// The script's modules as one, each after those that it imports.
pub fn script() -> String {
    let modules = [
        include_str!("web/dom.js"),
        include_str!("web/train.js"),
        include_str!("web/timeline.js"),
        include_str!("web/picture.js"),
        include_str!("web/player.js"),
        include_str!("web/page.js"),
    ];
    modules.concat().split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect()
}
