//! The trace as one picture: a row for each move, as the gears stand just before it.

use std::collections::BTreeMap;

use askama::Template;

use super::words;
use crate::messages::{Lang, say};
use crate::model::Gear;
use crate::trace::{Contact, Step, Trace, sign};

/// From one gear's centre to the next. The page draws to the same scale.
pub const PITCH: usize = 106;
/// A longer train goes on in the next line, so that a phone need not shrink the picture much.
const COLUMNS: usize = 4;
const WIDTH: usize = COLUMNS * PITCH + 54;
/// The height of a line of gears, and how far down in it their centres are.
pub const GEARS_HEIGHT: usize = 172;
const AXLE_DEPTH: usize = 78;
/// Sizes of type.
const HEADING: usize = 17;
const TITLE: usize = 15;
const NOTE: usize = 13;
/// In hundredths of the size. The reader's font is unknown, so this allows for a wide one.
const LETTER_WIDTH: usize = 62;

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
    title: String,
    height: usize,
    /// Each pattern of teeth is drawn once, and used wherever it stands.
    wheels: BTreeMap<u8, Wheel>,
    text: Vec<Line>,
    rows: Vec<Row<'a>>,
}

impl<'a> Picture<'a> {
    fn write(&mut self, size: usize, sentence: &str) {
        for words in textwrap::wrap(sentence, (WIDTH - 40) * 100 / (size * LETTER_WIDTH)) {
            self.height += size + 5;
            self.text.push(Line { baseline: self.height, size, words: words.into() });
        }
    }

    fn add_row(
        &mut self,
        title: &str,
        notes: &[String],
        gears: &'a [Gear],
        step: Option<Step<'a>>,
        points: Vec<u64>,
    ) {
        let top = self.height + 12;
        self.height = top + 4;
        self.write(TITLE, title);
        for note in notes {
            self.write(NOTE, note);
        }
        self.rows.push(Row { top, axles: self.height + AXLE_DEPTH + 4, gears, step, points });
        self.height += gears.len().div_ceil(COLUMNS) * GEARS_HEIGHT;
        self.wheels.extend(gears.iter().map(|&gear| (gear.bits(), Wheel(gear))));
    }
}

struct Line {
    baseline: usize,
    size: usize,
    words: String,
}

/// The coordinates of a point `beyond` a gear's centre.
fn place(index: usize, beyond: usize) -> String {
    format!("{} {}", index % COLUMNS * PITCH + beyond, index / COLUMNS * GEARS_HEIGHT)
}

/// From a contact at the end of a line to the centre of its right gear, which begins the next.
pub fn split_contact() -> String {
    format!("-{} {GEARS_HEIGHT}", COLUMNS * PITCH - PITCH / 2)
}

struct Row<'a> {
    top: usize,
    /// Where the centres of its first line of gears are.
    axles: usize,
    gears: &'a [Gear],
    /// The last row of a case has none, and shows the points.
    step: Option<Step<'a>>,
    points: Vec<u64>,
}

impl Row<'_> {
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
    let mut picture = Picture {
        lang,
        title: words::case_title(&traces[0], lang),
        height: 10,
        wheels: BTreeMap::new(),
        text: Vec::new(),
        rows: Vec::new(),
    };
    picture.write(NOTE, &say!(lang, "legend-poles"));
    picture.write(NOTE, &say!(lang, "legend-contacts"));
    for trace in traces {
        picture.height += 16;
        picture.write(HEADING, &words::case_title(trace, lang));
        for step in trace.steps() {
            let (title, notes) = (words::move_title(&step, lang), words::reasons(&step, lang));
            picture.add_row(&title, &notes, step.before, Some(step), Vec::new());
        }
        let gears = trace.end();
        let points =
            gears.iter().enumerate().map(|(index, &gear)| trace.problem.points(index, gear));
        let score = words::score(trace.problem, gears, lang);
        picture.add_row(&words::end_title(trace, lang), &[score], gears, None, points.collect());
    }
    picture.height += 8;
    picture.to_string() + "\n"
}
