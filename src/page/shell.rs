//! The page as it first appears, and replays of inputs, for which no program is needed.

use askama::Template;

use crate::check::report::page::Shown;
use crate::explain::html::Replay;
use crate::explain::{Format, Refusal, Request, load, words};
use crate::messages::{Lang, say};
use crate::problem::{Input, Problem};
use crate::solutions::{STARTER, WrittenIn, program};
use crate::solve::Method;
use crate::trace::{Trace, sign};

/// The worked example, which each problem writes in its own way.
const EXAMPLE: &str = "10110000\n01011101\n11001010\n01100100\n2\n2 1\n4 -1\n";
/// Three moves in a row. One turns every gear, and two stop short of poles that differ.
const TO_PREDICT: [&str; 3] = [
    "10110010 00100101 00101011 11011100 1 1 1",
    "01011001 01001010 00101011 11011100 1 3 -1",
    "10110010 00100101 01010110 01101110 1 4 1",
];

#[derive(Template)]
#[template(path = "page/shell.html")]
pub struct Shell {
    pub lang: Lang,
}

impl Shell {
    fn example(problem: Problem) -> Input {
        let example = Input::read(EXAMPLE.as_bytes(), None).expect("a valid input");
        Input::new(problem, example.cases()).expect("four gears suit every problem")
    }

    fn trace(input: &str) -> Trace {
        let input = Input::read(input.as_bytes(), None).expect("a valid input");
        Trace::new(input.problem(), 1, &input.cases()[0])
    }
}

pub fn explain(input: &str, lang: Lang) -> Result<Shown, String> {
    let (method, format) = (Method::Auto, Format::Html);
    let request = Request { problem: None, only_case: None, only_moves: None, method, format };
    let traces = load(input.as_bytes(), &request, |_| ()).map_err(|refusal| match refusal {
        Refusal::Input(error) => say!(lang, "web-bad-input", why = lang.input_error(&error)),
        _ => say!(lang, "web-too-large"),
    })?;
    let html = traces.iter().map(|trace| Replay::new(trace, lang).to_string()).collect();
    Ok(Shown::without_verdict(say!(lang, "page-title"), html))
}
