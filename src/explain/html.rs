//! The trace as a page that plays it. The script is told what turned, and decides nothing.

use askama::Template;
use serde::Serialize;

use super::json::Gears;
use super::svg::{PITCH, Wheel};
use super::words;
use super::yours::Yours;
use crate::messages::{Lang, say};
use crate::model::Gear;
use crate::trace::{Trace, sign};

/// Without scripts, this many gears are drawn.
const STILL_GEARS: usize = 8;

#[derive(Template)]
#[template(path = "explain/web/replays.html")]
struct Page<'a> {
    lang: Lang,
    title: String,
    /// Over the list of every case's score.
    index_title: String,
    replays: Vec<Replay<'a>>,
}

/// One player, for a page that extends `page.html`.
#[derive(Template)]
#[template(path = "explain/web/replay.html")]
pub struct Replay<'a> {
    lang: Lang,
    trace: &'a Trace,
    title: String,
    /// In a report, the solution's name. There the right gears are labelled as such.
    solution: Option<String>,
    /// Its source, as HTML.
    source: Option<String>,
    takes_focus: bool,
    script: Script<'a>,
}

/// What the page's script plays; `timeline.js` has the same types.
#[derive(Serialize)]
struct Script<'a> {
    gears: Gears<'a>,
    /// The start, and then each move.
    scenes: Vec<Scene>,
    /// How many of the case's moves come before those that are shown, and how many it has in all.
    earlier: u64,
    total: u64,
    yours: Option<Yours>,
}

#[derive(Serialize)]
struct Scene {
    title: String,
    /// What is said while the teeth are compared, and what once the gears have turned.
    reason: String,
    result: String,
    score: u64,
    sum: String,
    /// The same score, for while the next move is compared.
    sum_before: String,
    turn: Option<Turn>,
}

/// Gears `first..=last` turned, `first` by `way` and the others alternately.
#[derive(Serialize)]
struct Turn {
    driven: usize,
    first: usize,
    last: usize,
    way: i8,
}

impl<'a> Replay<'a> {
    pub fn new(trace: &'a Trace, lang: Lang) -> Self {
        let scene = |title, [reason, result]: [String; 2], gears: &[Gear], turn| {
            let (score, sum) =
                (trace.problem.score(gears), words::score(trace.problem, gears, lang));
            let sum_before = say!(lang, "page-score-before", score = score);
            Scene { title, reason, result, score, sum, sum_before, turn }
        };
        let sentences = [String::new(), say!(lang, "page-start-reason")];
        let [earlier, later] = trace.moves_left_out;
        let mut scenes =
            vec![scene(say!(lang, "page-start", number = earlier), sentences, trace.start(), None)];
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
        let unfinished = scenes.len() - usize::from(later == 0);
        for scene in &mut scenes[..unfinished] {
            scene.sum = say!(lang, "page-score-so-far", score = scene.score);
        }
        let total = earlier + trace.steps().len() as u64 + later;
        let script = Script { gears: Gears(trace.start()), scenes, earlier, total, yours: None };
        let title = words::case_title(trace, lang);
        Self { lang, trace, title, solution: None, source: None, takes_focus: false, script }
    }

    pub fn in_report(
        solution: &str,
        trace: &'a Trace,
        yours: Option<Yours>,
        source: Option<String>,
        lang: Lang,
    ) -> Self {
        let mut replay = Self { solution: Some(solution.into()), source, ..Self::new(trace, lang) };
        replay.script.yours = yours;
        replay
    }

    fn answer(&self) -> Option<String> {
        let is_finished = self.trace.moves_left_out[1] == 0;
        is_finished.then(|| say!(self.lang, "page-answer", score = self.trace.score()))
    }

    /// What a saved picture's name starts with, which tells it from those of other players.
    fn file_stem(&self) -> String {
        let whose = self.solution.as_deref().unwrap_or(self.trace.problem.id());
        format!(
            "{}-case-{}",
            whose.replace(['/', '\\', '.'], "-").trim_matches('-'),
            self.trace.number
        )
    }

    fn first_wheels(&self) -> Vec<Wheel> {
        self.trace.start().iter().take(STILL_GEARS).copied().map(Wheel).collect()
    }
}

pub(super) fn render(traces: &[Trace], lang: Lang) -> String {
    // A lone player is all that the keys could be for.
    let takes_focus = traces.len() == 1;
    let replays =
        traces.iter().map(|trace| Replay { takes_focus, ..Replay::new(trace, lang) }).collect();
    let index_title = match traces.iter().find(|trace| trace.moves_left_out[1] > 0) {
        Some(trace) => say!(
            lang,
            "page-scores-after",
            number = trace.moves_left_out[0] + trace.steps().len() as u64
        ),
        None => say!(lang, "page-answers"),
    };
    Page { lang, title: say!(lang, "page-title"), index_title, replays }.to_string() + "\n"
}

/// The script's modules as one, each after those that it imports.
pub fn script() -> String {
    let modules = [
        include_str!("web/dom.js"),
        include_str!("web/train.js"),
        include_str!("web/timeline.js"),
        include_str!("web/listing.js"),
        include_str!("web/picture.js"),
        include_str!("web/player.js"),
        include_str!("web/page.js"),
    ];
    modules.concat().split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect()
}
