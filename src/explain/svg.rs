//! The trace as one picture: a row for each move, as the gears stand just before it.

use std::collections::BTreeMap;

use askama::Template;

use super::words;
use crate::messages::Lang;
use crate::model::Gear;
use crate::trace::{Contact, Step, Trace, sign};

/// From one gear's centre to the next. The page draws to the same scale.
pub const PITCH: usize = 106;
/// A row's height without its sentences.
const ROW_HEIGHT: usize = 204;
const LINE_HEIGHT: usize = 18;
const HEADING_HEIGHT: usize = 40;
const LEGEND_HEIGHT: usize = 64;
/// The sentences need as much room as this many gears.
const MIN_GEARS: usize = 4;

/// One gear about the origin.
#[derive(Template)]
#[template(path = "explain/web/wheel.svg")]
pub struct Wheel(pub Gear);

impl Wheel {
    /// Every gear leans by a quarter of a tooth, which sets touching teeth side by side, in mesh.
    fn teeth(&self) -> impl Iterator<Item = (f32, char)> {
        (0..8_u8).map(|tooth| (f32::from(tooth) * 45.0 + 11.25, words::pole(self.0, tooth.into())))
    }
}

#[derive(Template)]
#[template(path = "explain/web/picture.svg")]
struct Picture<'a> {
    lang: Lang,
    width: usize,
    height: usize,
    /// Each pattern of teeth is drawn once, and used wherever it stands.
    wheels: BTreeMap<u8, Wheel>,
    headings: Vec<(usize, String)>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    top: usize,
    title: String,
    notes: Vec<String>,
    gears: &'a [Gear],
    /// The last row of a case has none, and shows the points.
    step: Option<Step<'a>>,
    points: Vec<u64>,
}

impl Row<'_> {
    fn height(&self) -> usize {
        ROW_HEIGHT + self.notes.len() * LINE_HEIGHT
    }

    fn turn(&self, index: usize) -> i8 {
        sign(self.step.as_ref().and_then(|step| step.turn(index)))
    }

    fn is_driven(&self, index: usize) -> bool {
        self.step.as_ref().is_some_and(|step| step.driven.index == index)
    }

    /// A gear's digits, each with whether the move compares it.
    fn digits(&self, index: usize) -> Vec<(u8, bool)> {
        let is_compared = |tooth| match tooth {
            Gear::LEFT => index > 0 && self.contact(index - 1).is_some(),
            Gear::RIGHT => self.contact(index).is_some(),
            _ => false,
        };
        (0..8).map(|tooth| (self.gears[index].is_south(tooth).into(), is_compared(tooth))).collect()
    }

    /// The class and the sign of the contact to the right of a gear, if the turn gets there.
    fn contact(&self, left: usize) -> Option<(&'static str, char)> {
        if left + 1 == self.gears.len() {
            return None;
        }
        match self.step.as_ref()?.contact(left) {
            Contact::Passes => Some(("passes", '≠')),
            Contact::Stops => Some(("stops", '=')),
            Contact::Unreached => None,
        }
    }
}

pub(super) fn render(traces: &[Trace], lang: Lang) -> String {
    let (mut headings, mut rows) = (Vec::new(), Vec::new());
    let mut top = LEGEND_HEIGHT;
    for trace in traces {
        headings.push((top, words::case_title(trace, lang)));
        top += HEADING_HEIGHT;
        for step in trace.steps() {
            let (title, notes) = (words::move_title(&step, lang), words::reasons(&step, lang));
            rows.push(Row {
                top,
                title,
                notes,
                gears: step.before,
                step: Some(step),
                points: Vec::new(),
            });
            top += rows[rows.len() - 1].height();
        }
        let gears = trace.end();
        let points =
            gears.iter().enumerate().map(|(index, &gear)| trace.problem.points(index, gear));
        let (title, notes) =
            (words::end_title(trace, lang), vec![words::score(trace.problem, gears, lang)]);
        rows.push(Row { top, title, notes, gears, step: None, points: points.collect() });
        top += rows[rows.len() - 1].height();
    }
    let all_gears = rows.iter().flat_map(|row| row.gears);
    let wheels = all_gears.map(|&gear| (gear.bits(), Wheel(gear))).collect();
    let longest = rows.iter().map(|row| row.gears.len()).max().unwrap_or_default();
    let width = longest.max(MIN_GEARS) * PITCH + 54;
    Picture { lang, width, height: top, wheels, headings, rows }.to_string() + "\n"
}
